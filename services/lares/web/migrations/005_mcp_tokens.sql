-- Such a token opens /v1/mcp and nothing else.
ALTER TABLE tokens ADD COLUMN mcp INTEGER NOT NULL DEFAULT 0;
