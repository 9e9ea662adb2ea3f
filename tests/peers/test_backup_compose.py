"""The commands that docs/backup.md gives for Compose."""

import pytest

from tests.rig.containers import Stack


def test_a_running_stack_is_backed_up_and_comes_back_on_new_volumes(tmp_path):
    with Stack(tmp_path) as stack:

        def compose(*arguments, input=b""):
            return stack._run_command([*stack.docker_compose_command(), *arguments], input=input).stdout

        stack.ready()
        stack.cli("memory", "add", "The bins go out on Monday")
        stack.ask("remind me to water the ferns every day at 7 pm")
        token = stack.cli("token", "create", "phone").split()[-1]
        before = [stack.api("GET", path, token).json() for path in ("/api/memory", "/api/loops")]
        running = compose("exec", "-T", "web", "lares", "backup", "-")
        with pytest.raises(AssertionError, match="Stop it first"):
            compose("run", "--rm", "-T", "init", "lares", "restore", "-", "--replace", input=running)

        compose("stop")
        stopped = compose("run", "--rm", "-T", "init", "lares", "backup", "-")
        compose("run", "--rm", "-T", "init", "lares", "restore", "-", "--replace", input=stopped)
        compose("down", "--volumes")
        compose("run", "--rm", "-T", "init", "lares", "restore", "-", input=running)
        compose("up", "--detach")
        stack.ready()
        after = [stack.api("GET", path, token).json() for path in ("/api/memory", "/api/loops")]
        assert after == before and "bins" in str(after) and "ferns" in str(after)
