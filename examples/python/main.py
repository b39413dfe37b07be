"""Scores two games and runs a party on the server at ALLEY_URL, checking each answer."""

import os
from typing import TypeVar

from alley_client import AuthenticatedClient, Client, models
from alley_client.api.bowling import score_bowling
from alley_client.api.darts import score_x01
from alley_client.api.live import correct_frame, edit_player, move_game, open_game, roll

T = TypeVar("T")
URL = os.environ.get("ALLEY_URL", "http://127.0.0.1:8080")


def ok(answer: T | models.Problem | None) -> T:
    """The body of a success. Anything else is raised."""
    if answer is None or isinstance(answer, models.Problem):
        raise RuntimeError(answer)
    return answer


def scoring(api: Client) -> None:
    game = models.BowlingRequest(rolls=[10, 7, "/", models.RollReport(standing=[7, 10])])
    sheet = ok(score_bowling.sync(client=api, body=game))
    assert sheet.total == 46
    print(sheet.marks)

    # A refusal says what is wrong and where.
    refusal = score_bowling.sync(client=api, body=models.BowlingRequest(rolls=[7, 6]))
    assert isinstance(refusal, models.Problem)
    assert (refusal.code, refusal.pointer) == (models.Code.TOO_MANY_PINS, "#/rolls/1")

    # A visit is its darts, or just its total.
    darts = models.X01Request(players=["Ana", "Bo"], start=301, visits=["T20 T20 T20", 45])
    match = ok(score_x01.sync(client=api, body=darts))
    assert [player.remaining for player in match.players] == [121, 256]


def party(desk: AuthenticatedClient) -> None:
    players = [
        models.NewPlayer(name="Ana", ref="member-7", team="Pins"),
        models.NewPlayer(name="Bo", team="Gutters"),
    ]
    opening = models.NewGame(lane=905, max_games=2, players=players)
    game_id = ok(open_game.sync(client=desk, body=opening)).id

    game = ok(roll.sync(game_id, client=desk, body=models.NewRoll(roll="X")))
    assert game.players[0].sheet.total == 10

    # Ana's strike was really a 7 and a miss.
    frame = models.NewFrame(marks="7-")
    game = ok(correct_frame.sync(game_id, player=1, frame=1, client=desk, body=frame))
    assert game.players[0].sheet.total == 7

    # An edit changes only the fields that it names.
    pause = models.PlayerEdit(paused=True)
    ana = ok(edit_player.sync(game_id, player=1, client=desk, body=pause)).players[0]
    assert (ana.paused, ana.ref, ana.team) == (True, "member-7", "Pins")

    game = ok(move_game.sync(game_id, client=desk, body=models.PartyEdit(lane=906)))
    assert (game.lane, game.max_games) == (906, 2)

    game = ok(move_game.sync(game_id, client=desk, body=models.PartyEdit(closed=True)))
    assert game.closed
    print(f"Closed the party on lane {game.lane}")


if __name__ == "__main__":
    scoring(Client(URL))
    party(AuthenticatedClient(URL, token=os.environ["ALLEY_API_KEY"]))
