"""`/v1/realtime`: the OpenAI Realtime protocol, over the same turns as any other caller's."""
