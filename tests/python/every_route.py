"""Calls every route of the generated client, with only the arguments that it must have."""

import importlib
import inspect
import os
import pkgutil
import sys
import typing
from pathlib import Path

import httpx
import yaml

import alley_client.api
from alley_client import AuthenticatedClient

URL, KEY = os.environ["ALLEY_URL"], os.environ["ALLEY_API_KEY"]
SCHEMAS = yaml.safe_load(Path(sys.argv[1]).read_text())["components"]["schemas"]
# The client reads an answer to its end, and a stream of events has none.
ENDLESS = {"follow_game"}
# What a game must have been through for the route to accept it.
FIRST = {"undo": "finish", "next_game": "finish", "read_match": "finish"}


def arguments(name, call, desk):
    players = [{"name": "Ana", "team": "A", "ref": "m-1"}, {"name": "Bo", "team": "B"}]
    game = desk.post("/bowling/games", json={"players": players}).json()["id"]
    if name in FIRST:
        desk.post(f"/bowling/games/{game}/{FIRST[name]}").raise_for_status()
    known = {"id": game, "player": 1, "frame": 1, "lane": 99, "ref": "m-1"}
    known["client"] = AuthenticatedClient(URL, KEY, raise_on_unexpected_status=True)
    for parameter in inspect.signature(call).parameters.values():
        if parameter.default is not parameter.empty:
            continue
        if parameter.name == "body":
            model = typing.get_type_hints(call)["body"]
            yield "body", model.from_dict(SCHEMAS[model.__name__]["examples"][0])
        else:
            yield parameter.name, known[parameter.name]


def main():
    desk = httpx.Client(base_url=URL, headers={"Authorization": f"Bearer {KEY}"})
    called = 0
    for module in pkgutil.walk_packages(alley_client.api.__path__, "alley_client.api."):
        name = module.name.rpartition(".")[2]
        if module.ispkg or name in ENDLESS:
            continue
        call = importlib.import_module(module.name).sync_detailed
        answer = call(**dict(arguments(name, call, desk)))
        assert answer.status_code < 300, f"{name}: {answer.content}"
        called += 1
    assert called > 30, called
    print(f"called {called} routes")


main()
