"""A program: a page's HTML in, and its main text out."""

import sys

import trafilatura

if __name__ == "__main__":
    text = trafilatura.extract(sys.stdin.buffer.read().decode(), include_comments=False, fast=True)
    sys.stdout.buffer.write((text or "").encode(errors="replace"))
