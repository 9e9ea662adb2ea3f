-- A routine's line has 0 as its loop, so that it is numbered with the loops' lines.
ALTER TABLE actions ADD COLUMN routine TEXT;
