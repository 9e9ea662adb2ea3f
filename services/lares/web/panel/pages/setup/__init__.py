"""The first run, a step at a time. `?step=` opens one; without it, the first that was not reached."""

import json

from nicegui import ui

from lares.web.api.setup import Outcome, Progress
from lares.web.panel import parts
from lares.web.panel.pages.setup.steps import STEPS, Step
from lares.web.panel.pages.setup.trying import Trial
from lares.web.panel.visit import Visit, page

MARKS: dict[Outcome | None, tuple[str, parts.Tone]] = {
    "done": ("Done", "positive"),
    "skipped": ("Skipped", "plain"),
    None: ("Not seen", "plain"),
}


def _address(step: Step) -> str:
    return f"/setup?step={step.id}"


async def _steps(visit: Visit) -> list[Step]:
    connected = (await visit.api.get("/settings/ha.url"))["value"]
    return [step for step in STEPS if connected or not step.of_home]


@page("/setup", "Set-up", "checklist", order=120)
async def setup(visit: Visit) -> None:
    progress, steps = Progress.model_validate(await visit.api.get("/setup")), await _steps(visit)
    step = next((each for each in steps if each.id == visit.query.get("step")), None)
    if not step and progress.status == "finished":
        return _summary(visit, steps, progress)
    step = step or next((each for each in steps if each.id not in progress.steps), steps[-1])
    with parts.box("stack setup"):
        _heading(step, progress)
        trial = await step.build(visit)
        before = steps[: steps.index(step)]
        _footer(visit, step, before[-1] if before else None, progress, trial)
    return None


def _heading(step: Step, progress: Progress) -> None:
    mains = [each for each in STEPS if not each.of_home]
    current = mains[0] if step.of_home else step
    with ui.element("nav").classes("setup-steps").props("aria-label=Steps"):
        for each in mains:
            outcome = progress.steps.get(each.id)
            with ui.link(target=_address(each)).classes(outcome or "") as link:
                ui.label(each.name)
            link.props["aria-label"] = f"{each.name}: {MARKS[outcome][0]}"
            link.props["aria-current"] = "step" if each is current else "false"
    with parts.box(""):
        with parts.box("line"):
            parts.hint(f"Step {mains.index(current) + 1} of {len(mains)}").classes("grow")
            ui.link("Finish later", "/").classes("hint")
        ui.label(step.title).classes("setup-title").props("role=heading aria-level=2")
        ui.label(step.about).classes("quiet")


def _footer(visit: Visit, step: Step, previous: Step | None, progress: Progress, trial: Trial | None) -> None:
    last, client = step is STEPS[-1], ui.context.client

    async def leave(outcome: Outcome) -> None:
        # Passing over a step does not undo what it saved before.
        done = progress.steps.get(step.id) == "done" or (trial and trial.saved)
        news = {"steps": {step.id: "done" if done else outcome}, **({"status": "finished"} if last else {})}
        if not await parts.attempt(visit.api.patch("/setup", news)):
            return
        later = [each for each in await _steps(visit) if STEPS.index(each) > STEPS.index(step)]
        address = _address(later[0]) if later else "/"
        if (await visit.api.get("/me"))["demo"] == visit.me.demo:
            ui.navigate.to(address)
        else:  # The frame still names the demo house.
            client.run_javascript(f"location.assign({json.dumps(address)})")

    async def advance() -> None:
        if not trial or trial.passed:
            await leave("done")
        elif not onward.props.get("loading"):
            onward.props("loading")
            try:
                await trial.run()
            finally:
                onward.props(remove="loading")

    def label() -> None:
        onward.text = trial.verb if trial and not trial.passed else "Finish" if last else "Continue"

    with parts.box("line tight setup-footer"):
        if previous:
            ui.button("Back", on_click=lambda: ui.navigate.to(_address(previous))).props("flat")
        ui.space()
        ui.button("Skip", on_click=lambda: leave("skipped")).props("flat")
        onward = ui.button(on_click=advance)
    if trial:
        trial.on_change, trial.on_enter = label, advance
    label()


def _summary(visit: Visit, steps: list[Step], progress: Progress) -> None:
    async def again() -> None:
        if await parts.attempt(visit.api.delete("/setup")):
            ui.navigate.to(_address(steps[0]))

    with (
        parts.box("stack setup"),
        parts.card("Set-up is finished", "Every step can be opened again.") as actions,
    ):
        with actions:
            ui.button("Run it again", on_click=again).props("flat")
        with parts.box(""):
            for step in steps:
                with ui.link(target=_address(step)).classes("whole"), parts.item(step.name, icon=step.icon):
                    parts.badge(*MARKS[progress.steps.get(step.id)])
