# The examples in openapi.yaml, by operation. A test sends each request and compares the answer.
# They are shown in order of name, so the first of each is the plainest.

score_bowling:
  - name: a_game_in_marks
    summary: Marks
    request: {marks: X X 53}
    status: 200
    answer:
      rules: ten_pin
      total: 51
      max_possible: 261
      complete: false
      marks: X X 53
      next: {frame: 4, ball: 1, pins_standing: 10, new_rack: true}
      frames:
        - {frame: 1, kind: strike, rolls: [{pins: 10, mark: X, streak: 1}],
           pins_left: 0, base: 10, bonus: 15, score: 25, running_total: 25}
        - {frame: 2, kind: strike, rolls: [{pins: 10, mark: X, streak: 2}],
           pins_left: 0, base: 10, bonus: 8, score: 18, running_total: 43}
        - {frame: 3, kind: open, rolls: [{pins: 5, mark: "5"}, {pins: 3, mark: "3"}],
           pins_left: 2, base: 8, bonus: 0, score: 8, running_total: 51}
      stats: {strikes: 2, spares: 0, open_frames: 1, splits: 0, splits_converted: 0, fouls: 0, best_streak: 2}
  - name: frames
    summary: Frames, with a padded strike
    request: {frames: [[10, 0], [7]]}
    status: 200
    answer:
      rules: ten_pin
      total: 24
      max_possible: 280
      complete: false
      marks: X 7
      next: {frame: 2, ball: 2, pins_standing: 3, new_rack: false}
      frames:
        - {frame: 1, kind: strike, rolls: [{pins: 10, mark: X, streak: 1}],
           pins_left: 0, base: 10, bonus: 7, score: null, running_total: null}
        - {frame: 2, kind: in_progress, rolls: [{pins: 7, mark: "7"}],
           pins_left: 3, base: 7, bonus: 0, score: null, running_total: null}
      stats: {strikes: 1, spares: 0, open_frames: 0, splits: 0, splits_converted: 0, fouls: 0, best_streak: 1}
  - name: rolls
    summary: Rolls as counts, marks and pinsetter reports
    request: {rolls: [7, /, {pins: 8, foul: true}, {gutter: true}, {standing: [7, 10]}]}
    status: 200
    answer:
      rules: ten_pin
      total: 18
      max_possible: 240
      complete: false
      marks: 7/ FG (8)
      next: {frame: 3, ball: 2, pins_standing: 2, new_rack: false, standing: [7, 10]}
      frames:
        - {frame: 1, kind: spare, rolls: [{pins: 7, mark: "7"}, {pins: 3, mark: /}],
           pins_left: 0, base: 10, bonus: 0, score: 10, running_total: 10}
        - {frame: 2, kind: open, rolls: [{pins: 0, mark: F, foul: true}, {pins: 0, mark: G, gutter: true}],
           pins_left: 10, base: 0, bonus: 0, score: 0, running_total: 10}
        - {frame: 3, kind: in_progress, rolls: [{pins: 8, mark: "8", split: true, standing: [7, 10]}],
           pins_left: 2, base: 8, bonus: 0, score: null, running_total: null}
      stats: {strikes: 0, spares: 1, open_frames: 1, splits: 1, splits_converted: 0, fouls: 1, best_streak: 0}
  - name: rules
    summary: Current-frame scoring with 9-pin no-tap
    request: {rolls: [9], rules: current_frame, no_tap: 9}
    status: 200
    answer:
      rules: current_frame
      no_tap: 9
      total: 30
      max_possible: 300
      complete: false
      marks: X
      next: {frame: 2, ball: 1, pins_standing: 10, new_rack: true}
      frames:
        - {frame: 1, kind: strike, rolls: [{pins: 9, mark: X, streak: 1}],
           pins_left: 0, base: 10, bonus: 20, score: 30, running_total: 30}
      stats: {strikes: 1, spares: 0, open_frames: 0, splits: 0, splits_converted: 0, fouls: 0, best_streak: 1}
  - name: text
    summary: Other notations, with format=text
    request: {marks: "x|S8/|9–|G/|⑦2|×,X"}
    status: 200
    answer: |
      ┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────────┐
      │  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │    10     │
      ├───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬───┬───┤
      │   │X│(8)│/│ 9 │-│ G │/│(7)│2│   │X│   │X│   │ │   │ │   │   │   │
      │   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤
      │  20 │  39 │  48 │  65 │  74 │     │     │     │     │           │
      └─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┘
      Total 104, at most 224
      Double!
  - name: too_many_pins
    summary: An impossible ball
    request: {rolls: [10, 7, 6]}
    status: 422
    answer:
      type: /docs/problems#too_many_pins
      title: Too many pins
      status: 422
      code: too_many_pins
      detail: Frame 2, ball 2 knocks down 6 pins, but only 3 are standing.
      pointer: "#/rolls/2"
      frame: 2
      ball: 2
  - name: two_readings
    summary: Marks that could mean two things
    request: {marks: X 10 X}
    status: 422
    answer:
      type: /docs/problems#ambiguous_marks
      title: Ambiguous marks
      status: 422
      code: ambiguous_marks
      detail: "Character 3: These marks can be read as X X X or as X 1- X. Send the one that you mean."
      pointer: "#/marks"
      position: 3

search_board:
  - name: a_board
    summary: Two blocks
    request: {board: [[0, 3], [1, 0]]}
    status: 200
    answer:
      max_score: 3
      start: {row: 0, col: 0, direction: down}
      end: returned
      path:
        - {row: 1, col: 0, hit: block, direction: right, score: 1}
        - {row: 1, col: 2, hit: wall, direction: left, score: 2}
        - {row: 1, col: 0, hit: block, direction: up, score: 3}
      path_truncated: false
  - name: text
    summary: With format=text
    request: {board: [[0, 0, 3], [0, 5, 0], [0, 0, 4]]}
    status: 200
    answer: |
      ┌───────┐
      │ →───◥ │
      │ · ■ │ │
      ├─────◢ │
      └───────┘
      Best score 5
      From row 0, column 0, going right, back to the start.
  - name: unpaired_wormhole
    summary: A wormhole with no twin
    request: {board: [[0, 6]]}
    status: 422
    answer:
      type: /docs/problems#unpaired_wormhole
      title: Unpaired wormhole
      status: 422
      code: unpaired_wormhole
      detail: Wormhole 6 at row 0, column 1 has no twin. Each wormhole number used must appear exactly twice.
      pointer: "#/board/0/1"
      row: 0
      col: 1

play_board:
  - name: a_wormhole
    summary: Through a wormhole into a black hole
    request: {board: [[0, 6], [6, -1]], start: {row: 0, col: 0, direction: right}}
    status: 200
    answer:
      score: 0
      start: {row: 0, col: 0, direction: right}
      end: black_hole
      path:
        - {row: 0, col: 1, hit: wormhole, to: {row: 1, col: 0}, direction: right, score: 0}
        - {row: 1, col: 1, hit: black_hole, direction: right, score: 0}
      path_truncated: false
  - name: invalid_start
    summary: A start on a block
    request: {board: [[0, 3]], start: {row: 0, col: 1, direction: up}}
    status: 422
    answer:
      type: /docs/problems#invalid_start
      title: Invalid start
      status: 422
      code: invalid_start
      detail: The start, row 0, column 1, is not empty. The ball must start on a cell that is 0.
      pointer: "#/start"
      row: 0
      col: 1

judge_boards:
  - name: a_file
    summary: Two cases
    request: "2\n2\n0 3\n1 0\n1\n0\n"
    status: 200
    answer: "#1 3\n#2 1\n"
  - name: cut_short
    summary: A case that is cut short
    request: "1\n2\n0 3\n1\n"
    status: 422
    answer:
      type: /docs/problems#invalid_judge_input
      title: Invalid judge input
      status: 422
      code: invalid_judge_input
      detail: "Case 1, line 4: The input ends where a cell should be."
      case: 1
      line: 4

score_darts:
  - name: a_game
    summary: A star on the second throw
    request: {marks: 1S2D*3T}
    status: 200
    answer:
      total: 37
      complete: true
      throws:
        - {throw: 1, points: 1, zone: single, award: null, base: 1, multiplier: 2, score: 2, running_total: 2}
        - {throw: 2, points: 2, zone: double, award: star, base: 4, multiplier: 2, score: 8, running_total: 10}
        - {throw: 3, points: 3, zone: triple, award: null, base: 27, multiplier: 1, score: 27, running_total: 37}
  - name: text
    summary: With format=text
    request: {marks: "1d#, 2s*"}
    status: 200
    answer: |
      ┌───────┬──────┬────────┬────────────────────────┬───────┬───────┐
      │ Throw │ Mark │ Base   │ Awards                 │ Score │ Total │
      ├───────┼──────┼────────┼────────────────────────┼───────┼───────┤
      │ 1     │ 1D#  │ 1² = 1 │ ×-1 oops, ×2 next star │    -2 │    -2 │
      │ 2     │ 2S*  │ 2¹ = 2 │ ×2 star                │     4 │     2 │
      │ 3     │      │        │                        │       │       │
      └───────┴──────┴────────┴────────────────────────┴───────┴───────┘
      Total 2 after 2 of 3 throws
  - name: too_many_points
    summary: More than ten points
    request: {marks: 1S11D}
    status: 422
    answer:
      type: /docs/problems#invalid_mark
      title: Invalid mark
      status: 422
      code: invalid_mark
      detail: "Character 3: Points go from 0 to 10, so '11' is too many."
      pointer: "#/marks"
      position: 3

# Each of the rest starts from the game that the first of them opens.

open_game:
  - name: a_party
    summary: One player on lane 7
    request: {lane: 7, players: [{name: 민준, handicap: 20}]}
    status: 201
    answer:
      id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
      token: c41a9be2076d43f5a8d3e91b5c70f264
      version: 1
      etag: '"8e50ce191e641e2f816516b1"'
      party: p663f1ca0b1c00
      party_started_at: "2026-12-31T18:00:00.000000Z"
      lane: 7
      pair: false
      rules: ten_pin
      status: in_progress
      closed: false
      series_game: 1
      created_at: "2026-12-31T18:00:00.000000Z"
      up: {player: 1, frame: 1, ball: 1, pins_standing: 10, new_rack: true}
      last_change: {version: 1, kind: open, at: "2026-12-31T18:00:00.000000Z"}
      undo: null
      winners: []
      players:
        - {player: 1, person: 1, name: 민준, handicap: 20, paused: false, total_with_handicap: 20, series_total: 20, rank: 1,
           sheet: {rules: ten_pin, total: 0, max_possible: 300, complete: false, marks: "",
                   next: {frame: 1, ball: 1, pins_standing: 10, new_rack: true}, frames: [],
                   stats: {strikes: 0, spares: 0, open_frames: 0, splits: 0, splits_converted: 0, fouls: 0, best_streak: 0}}}

roll:
  - name: a_ball
    summary: Seven pins for whoever is up
    request: {roll: 7}
    status: 200
    answer:
      id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
      version: 2
      etag: '"8e50ce191e641e2f816516b2"'
      party: p663f1ca0b1c00
      party_started_at: "2026-12-31T18:00:00.000000Z"
      lane: 7
      pair: false
      rules: ten_pin
      status: in_progress
      closed: false
      series_game: 1
      created_at: "2026-12-31T18:00:00.000000Z"
      up: {player: 1, frame: 1, ball: 2, pins_standing: 3, new_rack: false}
      last_change: {version: 2, kind: roll, player: 1, frame: 1, ball: 1, pins: 7, at: "2026-12-31T18:02:10.000000Z"}
      undo: {version: 2, kind: roll, player: 1, frame: 1, ball: 1, pins: 7, at: "2026-12-31T18:02:10.000000Z"}
      winners: []
      players:
        - {player: 1, person: 1, name: 민준, handicap: 20, paused: false, total_with_handicap: 27, series_total: 27, rank: 1,
           sheet: {rules: ten_pin, total: 7, max_possible: 290, complete: false, marks: "7",
                   next: {frame: 1, ball: 2, pins_standing: 3, new_rack: false},
                   frames: [{frame: 1, kind: in_progress, rolls: [{pins: 7, mark: "7"}],
                             pins_left: 3, base: 7, bonus: 0, score: null, running_total: null}],
                   stats: {strikes: 0, spares: 0, open_frames: 0, splits: 0, splits_converted: 0, fouls: 0, best_streak: 0}}}
  - name: wrong_ball
    summary: A sensor that is out of step
    request: {roll: {standing: [7, 10]}, player: 1, frame: 2, ball: 1}
    status: 409
    answer:
      type: /docs/problems#wrong_ball
      title: Wrong ball
      status: 409
      code: wrong_ball
      detail: Player 1's next ball is frame 1, ball 1, which is not the one sent.
      frame: 1
      ball: 1

correct_frame:
  - name: text
    summary: The first frame, with format=text
    request: {marks: "72"}
    status: 200
    answer: |
      Lane 7, game 1. Ten-pin
      Opened 31 Dec 2026, 18:00 UTC
      ┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────────┐
      │  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │    10     │
      ├─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┤
      │ > 민준                                      9 + 20 = 29, rank 1 │
      ├───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬───┬───┤
      │ 7 │2│   │ │   │ │   │ │   │ │   │ │   │ │   │ │   │ │   │   │   │
      │   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤
      │   9 │     │     │     │     │     │     │     │     │           │
      └─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┘
      민준 is up: frame 2, ball 1

undo:
  - name: nothing_to_undo
    summary: Before the first ball
    request: {}
    status: 409
    answer:
      type: /docs/problems#nothing_to_undo
      title: Nothing to undo
      status: 409
      code: nothing_to_undo
      detail: There is no roll, correction or finish left to take back.
  - name: a_named_ball
    summary: Player 1's first ball, before they have thrown it
    request: {player: 1, frame: 1, ball: 1}
    status: 409
    answer:
      type: /docs/problems#wrong_ball
      title: Wrong ball
      status: 409
      code: wrong_ball
      detail: Player 1 has no ball to take back.

next_game:
  - name: unfinished
    summary: Before this game has ended
    status: 409
    answer:
      type: /docs/problems#game_unfinished
      title: Game unfinished
      status: 409
      code: game_unfinished
      detail: The game is not finished. Bowl it out or finish it before starting the next.

read_history:
  - name: a_history
    summary: A game just opened
    status: 200
    answer: {changes: [{version: 1, kind: open, at: "2026-12-31T18:00:00.000000Z", by: api_key}]}

get_lane:
  - name: a_link
    summary: Lane 7
    status: 200
    answer: {lane: 7, id: 9d27b4e1c05a4f6e83b1a7c2d94e0f58, token: 2be8f61a73c94d05b6a2c8e47f13d9a0,
             sensor_token: 71c0d5e9a34b48f2906e1b7d3a5c8f24}

get_token:
  - name: a_token
    summary: To hand out a console's link again
    status: 200
    answer: {token: c41a9be2076d43f5a8d3e91b5c70f264}

remove_player:
  - name: only_player
    summary: The game's only player
    status: 409
    answer:
      type: /docs/problems#only_player
      title: Only player
      status: 409
      code: only_player
      detail: "This is the game's only player, so they cannot be removed."

move_game:
  - name: no_teams
    summary: A pair of lanes, for a party with no teams
    request: {lane: 9, pair: true}
    status: 422
    answer:
      type: /docs/problems#invalid_pair
      title: Invalid pair
      status: 422
      code: invalid_pair
      detail: "A pair of lanes needs exactly two teams, with every player in one of them."
  - name: text
    summary: Closing the party, with format=text
    request: {closed: true}
    status: 200
    answer: |
      Lane 7, game 1. Ten-pin
      Opened 31 Dec 2026, 18:00 UTC
      ┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────────┐
      │  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │    10     │
      ├─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┤
      │   민준                                          total 0, rank 1 │
      ├───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬───┬───┤
      │   │ │   │ │   │ │   │ │   │ │   │ │   │ │   │ │   │ │   │   │   │
      │   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤
      │     │     │     │     │     │     │     │     │     │           │
      └─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┘
      Finished. The party is closed

list_lanes:
  - name: a_floor
    summary: One lane in use
    status: 200
    answer:
      lanes:
        - lane: 7
          game: &summary
            id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
            version: 1
            etag: '"8e50ce191e641e2f816516b1"'
            party: p663f1ca0b1c00
            party_started_at: "2026-12-31T18:00:00.000000Z"
            lane: 7
            pair: false
            rules: ten_pin
            status: in_progress
            closed: false
            series_game: 1
            created_at: "2026-12-31T18:00:00.000000Z"
            up: {player: 1, frame: 1, ball: 1, pins_standing: 10, new_rack: true}
            last_change: {version: 1, kind: open, at: "2026-12-31T18:00:00.000000Z"}
            undo: null
            winners: []
            players:
              - {player: 1, person: 1, name: 민준, handicap: 20, paused: false, total_with_handicap: 20, series_total: 20,
                 rank: 1, total: 0, marks: "", complete: false}

read_changes:
  - name: a_page
    summary: From the start, with one game stored
    status: 200
    answer: {games: [*summary], deleted: [], cursor: 1.fe7b8f847a2e1d3.1.fe7b8f847a2e1d3}

score_league:
  - name: a_night
    summary: One match, with a vacant place and a new bowler
    request:
      rules: {games: 2, basis: 220, percent: 90}
      bowlers: [{name: Ana, entering_average: 152}, {name: Bo, entering_average: 170}]
      weeks:
        - matches:
            - - {team: Pins, lineup: [{bowler: Ana, games: [159, 153]}, {vacant: true}]}
              - {team: Gutters, lineup: [{bowler: Bo, games: [140, absent]}, {bowler: Cy, games: [201, 217]}]}
    status: 200
    answer:
      standings:
        - {place: 1, team: Pins, won: 2, lost: 1, unearned: 0, pins: 552, pins_with_handicap: 854,
           high_game: 279, high_series: 552, high_game_with_handicap: 430, high_series_with_handicap: 854}
        - {place: 2, team: Gutters, won: 1, lost: 2, unearned: 0, pins: 718, pins_with_handicap: 826,
           high_game: 377, high_series: 718, high_game_with_handicap: 431, high_series_with_handicap: 826}
      segments: []
      bowlers:
        - {name: Ana, team: Pins, games: 2, pins: 312, high_game: 159, high_series: 312, high_game_with_handicap: 220,
           high_series_with_handicap: 434, average: 156, handicap: 57, absent_score: 146, absent_handicap: 57}
        - {name: Bo, team: Gutters, games: 1, pins: 140, high_game: 140, high_series: null, high_game_with_handicap: 185,
           high_series_with_handicap: null, average: 170, handicap: 45, absent_score: 160, absent_handicap: 45}
        - {name: Cy, team: Gutters, games: 2, pins: 418, high_game: 217, high_series: 418, high_game_with_handicap: 226,
           high_series_with_handicap: 436, average: 209, handicap: 9, absent_score: 199, absent_handicap: 9}
      vacancy: {score: 120, handicap: 90}
      weeks:
        - matches:
            - - team: Pins
                points: 2
                totals: [430, 424]
                handicaps: [151, 151]
                lineup:
                  - {bowler: Ana, average: 152, handicap: 61, scores: [159, 153]}
                  - {vacant: true, average: 120, handicap: 90, scores: [120, 120]}
              - team: Gutters
                points: 1
                totals: [395, 431]
                handicaps: [54, 54]
                lineup:
                  - {bowler: Bo, average: 170, handicap: 45, scores: [140, 160]}
                  - {bowler: Cy, average: 209, handicap: 9, scores: [201, 217]}

score_x01:
  - name: a_leg
    summary: Darts and totals, with a checkout in hand
    request: {players: [Ana, Bo], start: 301, visits: [T20 T20 T20, 45, S20]}
    status: 200
    answer:
      complete: false
      winner: null
      next: {player: 1, dart: 2, remaining: 101, is_in: true, checkout: [T17, D25]}
      players:
        - {player: 1, name: Ana, remaining: 101, legs_won: 0, darts: 4, average: 150.0, first_nine_average: 150.0,
           visits_100_plus: 0, visits_140_plus: 0, visits_180: 1, highest_finish: null, best_leg: null}
        - {player: 2, name: Bo, remaining: 256, legs_won: 0, darts: 3, average: 45.0, first_nine_average: 45.0,
           visits_100_plus: 0, visits_140_plus: 0, visits_180: 0, highest_finish: null, best_leg: null}
      legs:
        - leg: 1
          starter: 1
          winner: null
          visits:
            - {player: 1, darts: [T20, T20, T20], dart_count: 3, score: 180, bust: false, remaining: 121}
            - {player: 2, darts: null, dart_count: 3, score: 45, bust: false, remaining: 256}
            - {player: 1, darts: [S20], dart_count: 1, score: 20, bust: false, remaining: 101}
  - name: impossible_total
    summary: A total that no three darts make
    request: {visits: [179]}
    status: 422
    answer:
      type: /docs/problems#invalid_visit
      title: Invalid visit
      status: 422
      code: invalid_visit
      detail: 179 cannot be scored with 3 darts.
      pointer: "#/visits/0"

score_cricket:
  - name: a_visit
    summary: The 20s are closed, and then scored on
    request: {players: [Ana, Bo], darts: T20 S20 D19}
    status: 200
    answer:
      complete: false
      winner: null
      next: {player: 2, dart: 1}
      players:
        - {player: 1, name: Ana, points: 20, darts: 3, marks_per_round: 6.0,
           marks: {"15": 0, "16": 0, "17": 0, "18": 0, "19": 2, "20": 3, "25": 0}}
        - {player: 2, name: Bo, points: 0, darts: 0, marks_per_round: null,
           marks: {"15": 0, "16": 0, "17": 0, "18": 0, "19": 0, "20": 0, "25": 0}}
      visits: [{player: 1, darts: [T20, S20, D19], marks: 6, points: 20}]

count_stats:
  - name: three_games
    summary: A whole game, a total, and one that is still going on
    request: {games: [{marks: "X 7/ 9- X -8 8/ -6 X X X81"}, {total: 180}, {rolls: [10, 7]}]}
    status: 200
    answer:
      games: 2
      unfinished: 1
      pins: 347
      average: 173.5
      high: 180
      low: 167
      first_ball_average: 7.45
      clean_games: 0
      strikes: {made: 5, chances: 11}
      spares: {made: 2, chances: 6}
      single_pins: {made: 0, chances: 1}
      splits: {made: 0, chances: 0}
      leaves: []
      totals: [167, 180, 24]
