"""Features."""

from fastapi import APIRouter

from lares.web.hub import Hub


def routes(hub: Hub) -> APIRouter:
    return APIRouter()
