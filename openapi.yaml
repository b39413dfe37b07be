openapi: 3.1.0
info:
  title: alley
  description: |-
    Scores bowling, pinball and darts.

    A JSON body is read whatever its `Content-Type`. Unknown and repeated fields are refused, and an optional field set to `null` is absent unless its description says otherwise. Every error is RFC 9457 problem details with a stable `code`.
  version: 0.5.0
paths:
  /bowling/score:
    post:
      tags:
      - bowling
      summary: Score a bowling game
      description: Takes exactly one of `rolls`, `marks` and `frames`. The game may be empty or unfinished.
      operationId: score_bowling
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BowlingRequest'
            examples:
              a_game_in_marks:
                summary: Marks
                value:
                  marks: X X 53
              frames:
                summary: Frames, with a padded strike
                value:
                  frames:
                  - - 10
                    - 0
                  - - 7
              rolls:
                summary: Rolls as counts, marks and pinsetter reports
                value:
                  rolls:
                  - 7
                  - /
                  - pins: 8
                    foul: true
                  - gutter: true
                  - standing:
                    - 7
                    - 10
              rules:
                summary: Current-frame scoring with 9-pin no-tap
                value:
                  rolls:
                  - 9
                  rules: current_frame
                  no_tap: 9
              text:
                summary: Other notations, with format=text
                value:
                  marks: x|S8/|9–|G/|⑦2|×,X
              too_many_pins:
                summary: An impossible ball
                value:
                  rolls:
                  - 10
                  - 7
                  - 6
              two_readings:
                summary: Marks that could mean two things
                value:
                  marks: X 10 X
        required: true
      responses:
        '200':
          description: The score sheet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              examples:
                a_game_in_marks:
                  summary: Marks
                  value:
                    rules: ten_pin
                    total: 51
                    max_possible: 261
                    complete: false
                    marks: X X 53
                    next:
                      frame: 4
                      ball: 1
                      pins_standing: 10
                      new_rack: true
                    frames:
                    - frame: 1
                      kind: strike
                      rolls:
                      - pins: 10
                        mark: X
                        streak: 1
                      pins_left: 0
                      base: 10
                      bonus: 15
                      score: 25
                      running_total: 25
                    - frame: 2
                      kind: strike
                      rolls:
                      - pins: 10
                        mark: X
                        streak: 2
                      pins_left: 0
                      base: 10
                      bonus: 8
                      score: 18
                      running_total: 43
                    - frame: 3
                      kind: open
                      rolls:
                      - pins: 5
                        mark: '5'
                      - pins: 3
                        mark: '3'
                      pins_left: 2
                      base: 8
                      bonus: 0
                      score: 8
                      running_total: 51
                    stats:
                      strikes: 2
                      spares: 0
                      open_frames: 1
                      splits: 0
                      splits_converted: 0
                      fouls: 0
                      best_streak: 2
                frames:
                  summary: Frames, with a padded strike
                  value:
                    rules: ten_pin
                    total: 24
                    max_possible: 280
                    complete: false
                    marks: X 7
                    next:
                      frame: 2
                      ball: 2
                      pins_standing: 3
                      new_rack: false
                    frames:
                    - frame: 1
                      kind: strike
                      rolls:
                      - pins: 10
                        mark: X
                        streak: 1
                      pins_left: 0
                      base: 10
                      bonus: 7
                      score: null
                      running_total: null
                    - frame: 2
                      kind: in_progress
                      rolls:
                      - pins: 7
                        mark: '7'
                      pins_left: 3
                      base: 7
                      bonus: 0
                      score: null
                      running_total: null
                    stats:
                      strikes: 1
                      spares: 0
                      open_frames: 0
                      splits: 0
                      splits_converted: 0
                      fouls: 0
                      best_streak: 1
                rolls:
                  summary: Rolls as counts, marks and pinsetter reports
                  value:
                    rules: ten_pin
                    total: 18
                    max_possible: 240
                    complete: false
                    marks: 7/ FG (8)
                    next:
                      frame: 3
                      ball: 2
                      pins_standing: 2
                      new_rack: false
                      standing:
                      - 7
                      - 10
                    frames:
                    - frame: 1
                      kind: spare
                      rolls:
                      - pins: 7
                        mark: '7'
                      - pins: 3
                        mark: /
                      pins_left: 0
                      base: 10
                      bonus: 0
                      score: 10
                      running_total: 10
                    - frame: 2
                      kind: open
                      rolls:
                      - pins: 0
                        mark: F
                        foul: true
                      - pins: 0
                        mark: G
                        gutter: true
                      pins_left: 10
                      base: 0
                      bonus: 0
                      score: 0
                      running_total: 10
                    - frame: 3
                      kind: in_progress
                      rolls:
                      - pins: 8
                        mark: '8'
                        split: true
                        standing:
                        - 7
                        - 10
                      pins_left: 2
                      base: 8
                      bonus: 0
                      score: null
                      running_total: null
                    stats:
                      strikes: 0
                      spares: 1
                      open_frames: 1
                      splits: 1
                      splits_converted: 0
                      fouls: 1
                      best_streak: 0
                rules:
                  summary: Current-frame scoring with 9-pin no-tap
                  value:
                    rules: current_frame
                    no_tap: 9
                    total: 30
                    max_possible: 300
                    complete: false
                    marks: X
                    next:
                      frame: 2
                      ball: 1
                      pins_standing: 10
                      new_rack: true
                    frames:
                    - frame: 1
                      kind: strike
                      rolls:
                      - pins: 9
                        mark: X
                        streak: 1
                      pins_left: 0
                      base: 10
                      bonus: 20
                      score: 30
                      running_total: 30
                    stats:
                      strikes: 1
                      spares: 0
                      open_frames: 0
                      splits: 0
                      splits_converted: 0
                      fouls: 0
                      best_streak: 1
            text/plain:
              schema:
                type: string
              examples:
                text:
                  summary: Other notations, with format=text
                  value: |
                    ┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────────┐
                    │  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │    10     │
                    ├───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬─┼───┬───┬───┤
                    │   │X│(8)│/│ 9 │-│ G │/│(7)│2│   │X│   │X│   │ │   │ │   │   │   │
                    │   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤
                    │  20 │  39 │  48 │  65 │  74 │     │     │     │     │           │
                    └─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┘
                    Total 104, at most 224
                    Double!
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_pins:
                  summary: An impossible ball
                  value:
                    type: /docs/problems#too_many_pins
                    title: Too many pins
                    status: 422
                    code: too_many_pins
                    detail: Frame 2, ball 2 knocks down 6 pins, but only 3 are standing.
                    pointer: '#/rolls/2'
                    frame: 2
                    ball: 2
                two_readings:
                  summary: Marks that could mean two things
                  value:
                    type: /docs/problems#ambiguous_marks
                    title: Ambiguous marks
                    status: 422
                    code: ambiguous_marks
                    detail: 'Character 3: These marks can be read as X X X or as X 1- X. Send the one that you mean.'
                    pointer: '#/marks'
                    position: 3
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /bowling/stats:
    post:
      tags:
      - bowling
      summary: Score many games, and count their statistics
      operationId: count_stats
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StatsRequest'
            examples:
              three_games:
                summary: A whole game, a total, and one that is still going on
                value:
                  games:
                  - marks: X 7/ 9- X -8 8/ -6 X X X81
                  - total: 180
                  - rolls:
                    - 10
                    - 7
        required: true
      responses:
        '200':
          description: Every game's total, and the figures for all of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchStats'
              examples:
                three_games:
                  summary: A whole game, a total, and one that is still going on
                  value:
                    games: 2
                    unfinished: 1
                    pins: 347
                    average: 173.5
                    high: 180
                    low: 167
                    first_ball_average: 7.45
                    clean_games: 0
                    strikes:
                      made: 5
                      chances: 11
                    spares:
                      made: 2
                      chances: 6
                    single_pins:
                      made: 0
                      chances: 1
                    splits:
                      made: 0
                      chances: 0
                    leaves: []
                    totals:
                    - 167
                    - 180
                    - 24
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /bowling/league:
    post:
      tags:
      - bowling
      summary: Work out a league's standings
      description: |-
        Takes the whole season so far, and stores nothing. So a correction to an old week flows through
        the later ones. Text and SVG are the standings sheet.
      operationId: score_league
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueSeason'
            examples:
              a_night:
                summary: One match, with a vacant place and a new bowler
                value:
                  rules:
                    games: 2
                    basis: 220
                    percent: 90
                  bowlers:
                  - name: Ana
                    entering_average: 152
                  - name: Bo
                    entering_average: 170
                  weeks:
                  - matches:
                    - - team: Pins
                        lineup:
                        - bowler: Ana
                          games:
                          - 159
                          - 153
                        - vacant: true
                      - team: Gutters
                        lineup:
                        - bowler: Bo
                          games:
                          - 140
                          - absent
                        - bowler: Cy
                          games:
                          - 201
                          - 217
        required: true
      responses:
        '200':
          description: The standings, each bowler's figures, and every week's results.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueResults'
              examples:
                a_night:
                  summary: One match, with a vacant place and a new bowler
                  value:
                    standings:
                    - place: 1
                      team: Pins
                      won: 2
                      lost: 1
                      unearned: 0
                      pins: 552
                      pins_with_handicap: 854
                      high_game: 279
                      high_series: 552
                      high_game_with_handicap: 430
                      high_series_with_handicap: 854
                    - place: 2
                      team: Gutters
                      won: 1
                      lost: 2
                      unearned: 0
                      pins: 718
                      pins_with_handicap: 826
                      high_game: 377
                      high_series: 718
                      high_game_with_handicap: 431
                      high_series_with_handicap: 826
                    segments: []
                    bowlers:
                    - name: Ana
                      team: Pins
                      games: 2
                      pins: 312
                      high_game: 159
                      high_series: 312
                      high_game_with_handicap: 220
                      high_series_with_handicap: 434
                      average: 156
                      handicap: 57
                      absent_score: 146
                      absent_handicap: 57
                    - name: Bo
                      team: Gutters
                      games: 1
                      pins: 140
                      high_game: 140
                      high_series: null
                      high_game_with_handicap: 185
                      high_series_with_handicap: null
                      average: 170
                      handicap: 45
                      absent_score: 160
                      absent_handicap: 45
                    - name: Cy
                      team: Gutters
                      games: 2
                      pins: 418
                      high_game: 217
                      high_series: 418
                      high_game_with_handicap: 226
                      high_series_with_handicap: 436
                      average: 209
                      handicap: 9
                      absent_score: 199
                      absent_handicap: 9
                    vacancy:
                      score: 120
                      handicap: 90
                    weeks:
                    - matches:
                      - - team: Pins
                          points: 2
                          totals:
                          - 430
                          - 424
                          handicaps:
                          - 151
                          - 151
                          lineup:
                          - bowler: Ana
                            average: 152
                            handicap: 61
                            scores:
                            - 159
                            - 153
                          - vacant: true
                            average: 120
                            handicap: 90
                            scores:
                            - 120
                            - 120
                        - team: Gutters
                          points: 1
                          totals:
                          - 395
                          - 431
                          handicaps:
                          - 54
                          - 54
                          lineup:
                          - bowler: Bo
                            average: 170
                            handicap: 45
                            scores:
                            - 140
                            - 160
                          - bowler: Cy
                            average: 209
                            handicap: 9
                            scores:
                            - 201
                            - 217
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /pinball/max:
    post:
      tags:
      - pinball
      summary: Find the best start
      description: |-
        Among equal starts the first wins: by row, then column, then up, left, down, right.
        Text and SVG show boards of up to 100 cells a side.
      operationId: search_board
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SearchRequest'
            examples:
              a_board:
                summary: Two blocks
                value:
                  board:
                  - - 0
                    - 3
                  - - 1
                    - 0
              text:
                summary: With format=text
                value:
                  board:
                  - - 0
                    - 0
                    - 3
                  - - 0
                    - 5
                    - 0
                  - - 0
                    - 0
                    - 4
              unpaired_wormhole:
                summary: A wormhole with no twin
                value:
                  board:
                  - - 0
                    - 6
        required: true
      responses:
        '200':
          description: The best score, its start and its path.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestGame'
              examples:
                a_board:
                  summary: Two blocks
                  value:
                    max_score: 3
                    start:
                      row: 0
                      col: 0
                      direction: down
                    end: returned
                    path:
                    - row: 1
                      col: 0
                      hit: block
                      direction: right
                      score: 1
                    - row: 1
                      col: 2
                      hit: wall
                      direction: left
                      score: 2
                    - row: 1
                      col: 0
                      hit: block
                      direction: up
                      score: 3
                    path_truncated: false
            text/plain:
              schema:
                type: string
              examples:
                text:
                  summary: With format=text
                  value: |
                    ┌───────┐
                    │ →───◥ │
                    │ · ■ │ │
                    ├─────◢ │
                    └───────┘
                    Best score 5
                    From row 0, column 0, going right, back to the start.
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unpaired_wormhole:
                  summary: A wormhole with no twin
                  value:
                    type: /docs/problems#unpaired_wormhole
                    title: Unpaired wormhole
                    status: 422
                    code: unpaired_wormhole
                    detail: Wormhole 6 at row 0, column 1 has no twin. Each wormhole number used must appear exactly twice.
                    pointer: '#/board/0/1'
                    row: 0
                    col: 1
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /pinball/play:
    post:
      tags:
      - pinball
      summary: Play from one start
      operationId: play_board
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            examples:
              a_wormhole:
                summary: Through a wormhole into a black hole
                value:
                  board:
                  - - 0
                    - 6
                  - - 6
                    - -1
                  start:
                    row: 0
                    col: 0
                    direction: right
              invalid_start:
                summary: A start on a block
                value:
                  board:
                  - - 0
                    - 3
                  start:
                    row: 0
                    col: 1
                    direction: up
        required: true
      responses:
        '200':
          description: The score and the path.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayedGame'
              examples:
                a_wormhole:
                  summary: Through a wormhole into a black hole
                  value:
                    score: 0
                    start:
                      row: 0
                      col: 0
                      direction: right
                    end: black_hole
                    path:
                    - row: 0
                      col: 1
                      hit: wormhole
                      to:
                        row: 1
                        col: 0
                      direction: right
                      score: 0
                    - row: 1
                      col: 1
                      hit: black_hole
                      direction: right
                      score: 0
                    path_truncated: false
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_start:
                  summary: A start on a block
                  value:
                    type: /docs/problems#invalid_start
                    title: Invalid start
                    status: 422
                    code: invalid_start
                    detail: The start, row 0, column 1, is not empty. The ball must start on a cell that is 0.
                    pointer: '#/start'
                    row: 0
                    col: 1
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /pinball/judge:
    post:
      tags:
      - pinball
      summary: Answer a judge file
      description: |-
        The input of SW Expert Academy problem 5650: the number of cases, at most 10,000, then for each
        a size N and N×N cells, all separated by white space. Send a file with `curl --data-binary`.
      operationId: judge_boards
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            examples:
              a_file:
                summary: Two cases
                value: |
                  2
                  2
                  0 3
                  1 0
                  1
                  0
              cut_short:
                summary: A case that is cut short
                value: |
                  1
                  2
                  0 3
                  1
        required: true
      responses:
        '200':
          description: A line `#case score` for each case.
          content:
            text/plain:
              schema:
                type: string
              examples:
                a_file:
                  summary: Two cases
                  value: |
                    #1 3
                    #2 1
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cut_short:
                  summary: A case that is cut short
                  value:
                    type: /docs/problems#invalid_judge_input
                    title: Invalid judge input
                    status: 422
                    code: invalid_judge_input
                    detail: 'Case 1, line 4: The input ends where a cell should be.'
                    case: 1
                    line: 4
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /darts/score:
    post:
      tags:
      - darts
      summary: Score the Kakao dart game
      description: A puzzle's game of three throws, each with points, a zone and perhaps an award.
      operationId: score_darts
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DartsRequest'
            examples:
              a_game:
                summary: A star on the second throw
                value:
                  marks: 1S2D*3T
              text:
                summary: With format=text
                value:
                  marks: 1d#, 2s*
              too_many_points:
                summary: More than ten points
                value:
                  marks: 1S11D
        required: true
      responses:
        '200':
          description: The total, and how each throw came to its score.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DartsScore'
              examples:
                a_game:
                  summary: A star on the second throw
                  value:
                    total: 37
                    complete: true
                    throws:
                    - throw: 1
                      points: 1
                      zone: single
                      award: null
                      base: 1
                      multiplier: 2
                      score: 2
                      running_total: 2
                    - throw: 2
                      points: 2
                      zone: double
                      award: star
                      base: 4
                      multiplier: 2
                      score: 8
                      running_total: 10
                    - throw: 3
                      points: 3
                      zone: triple
                      award: null
                      base: 27
                      multiplier: 1
                      score: 27
                      running_total: 37
            text/plain:
              schema:
                type: string
              examples:
                text:
                  summary: With format=text
                  value: |
                    ┌───────┬──────┬────────┬────────────────────────┬───────┬───────┐
                    │ Throw │ Mark │ Base   │ Awards                 │ Score │ Total │
                    ├───────┼──────┼────────┼────────────────────────┼───────┼───────┤
                    │ 1     │ 1D#  │ 1² = 1 │ ×-1 oops, ×2 next star │    -2 │    -2 │
                    │ 2     │ 2S*  │ 2¹ = 2 │ ×2 star                │     4 │     2 │
                    │ 3     │      │        │                        │       │       │
                    └───────┴──────┴────────┴────────────────────────┴───────┴───────┘
                    Total 2 after 2 of 3 throws
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_points:
                  summary: More than ten points
                  value:
                    type: /docs/problems#invalid_mark
                    title: Invalid mark
                    status: 422
                    code: invalid_mark
                    detail: 'Character 3: Points go from 0 to 10, so ''11'' is too many.'
                    pointer: '#/marks'
                    position: 3
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /darts/x01:
    post:
      tags:
      - darts
      summary: Score a match of 501 or another x01
      description: Takes exactly one of `darts` and `visits`. The match may be empty or unfinished.
      operationId: score_x01
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/X01Request'
            examples:
              a_leg:
                summary: Darts and totals, with a checkout in hand
                value:
                  players:
                  - Ana
                  - Bo
                  start: 301
                  visits:
                  - T20 T20 T20
                  - 45
                  - S20
              impossible_total:
                summary: A total that no three darts make
                value:
                  visits:
                  - 179
        required: true
      responses:
        '200':
          description: Every visit, each player's figures, and who is next.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/X01Match'
              examples:
                a_leg:
                  summary: Darts and totals, with a checkout in hand
                  value:
                    complete: false
                    winner: null
                    next:
                      player: 1
                      dart: 2
                      remaining: 101
                      is_in: true
                      checkout:
                      - T17
                      - D25
                    players:
                    - player: 1
                      name: Ana
                      remaining: 101
                      legs_won: 0
                      darts: 4
                      average: 150.0
                      first_nine_average: 150.0
                      visits_100_plus: 0
                      visits_140_plus: 0
                      visits_180: 1
                      highest_finish: null
                      best_leg: null
                    - player: 2
                      name: Bo
                      remaining: 256
                      legs_won: 0
                      darts: 3
                      average: 45.0
                      first_nine_average: 45.0
                      visits_100_plus: 0
                      visits_140_plus: 0
                      visits_180: 0
                      highest_finish: null
                      best_leg: null
                    legs:
                    - leg: 1
                      starter: 1
                      winner: null
                      visits:
                      - player: 1
                        darts:
                        - T20
                        - T20
                        - T20
                        dart_count: 3
                        score: 180
                        bust: false
                        remaining: 121
                      - player: 2
                        darts: null
                        dart_count: 3
                        score: 45
                        bust: false
                        remaining: 256
                      - player: 1
                        darts:
                        - S20
                        dart_count: 1
                        score: 20
                        bust: false
                        remaining: 101
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                impossible_total:
                  summary: A total that no three darts make
                  value:
                    type: /docs/problems#invalid_visit
                    title: Invalid visit
                    status: 422
                    code: invalid_visit
                    detail: 179 cannot be scored with 3 darts.
                    pointer: '#/visits/0'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /darts/cricket:
    post:
      tags:
      - darts
      summary: Score a game of cricket
      description: Takes exactly one of `darts` and `visits`. The game may be empty or unfinished.
      operationId: score_cricket
      parameters:
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CricketRequest'
            examples:
              a_visit:
                summary: The 20s are closed, and then scored on
                value:
                  players:
                  - Ana
                  - Bo
                  darts: T20 S20 D19
        required: true
      responses:
        '200':
          description: Every visit, each player's marks and points, and who is next.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CricketGame'
              examples:
                a_visit:
                  summary: The 20s are closed, and then scored on
                  value:
                    complete: false
                    winner: null
                    next:
                      player: 2
                      dart: 1
                    players:
                    - player: 1
                      name: Ana
                      points: 20
                      darts: 3
                      marks_per_round: 6.0
                      marks:
                        '15': 0
                        '16': 0
                        '17': 0
                        '18': 0
                        '19': 2
                        '20': 3
                        '25': 0
                    - player: 2
                      name: Bo
                      points: 0
                      darts: 0
                      marks_per_round: null
                      marks:
                        '15': 0
                        '16': 0
                        '17': 0
                        '18': 0
                        '19': 0
                        '20': 0
                        '25': 0
                    visits:
                    - player: 1
                      darts:
                      - T20
                      - S20
                      - D19
                      marks: 6
                      points: 20
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /bowling/games:
    get:
      tags:
      - live
      summary: List games
      operationId: list_games
      parameters:
      - name: lane
        in: query
        description: A game on a pair is listed under its lower lane.
        required: false
        schema:
          type: integer
          maximum: 999
          minimum: 1
      - name: status
        in: query
        required: false
        schema:
          type: string
          enum:
          - in_progress
          - finished
      - name: ref
        in: query
        description: The game's own label.
        required: false
        schema:
          type: string
      - name: since
        in: query
        description: Only games opened at or after this time.
        required: false
        schema:
          type: string
          format: date-time
      - name: until
        in: query
        description: Only games opened before this time.
        required: false
        schema:
          type: string
          format: date-time
      - name: limit
        in: query
        description: 'The most games on a page: 20 by default.'
        required: false
        schema:
          type: integer
          maximum: 100
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of games, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Games'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
    post:
      tags:
      - live
      summary: Open a game
      description: |-
        It is the first game of a new party. A party on the same lane that has finished the last of its
        `max_games` is closed. With `played_at` it records a game that is over, and needs the API key.
      operationId: open_game
      parameters:
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: |-
          Nothing here has a tag, so any value makes this a question. A repeat gets its first answer, and
          otherwise the answer is 412 and nothing is changed.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              a_party:
                summary: One player on lane 7
                value:
                  lane: 7
                  players:
                  - name: 민준
                    handicap: 20
        required: true
      responses:
        '201':
          description: The game, with its token.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenedGame'
              examples:
                a_party:
                  summary: One player on lane 7
                  value:
                    id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
                    token: c41a9be2076d43f5a8d3e91b5c70f264
                    version: 1
                    etag: '"8e50ce191e641e2f816516b1"'
                    party: p663f1ca0b1c00
                    party_started_at: 2026-12-31T18:00:00.000000Z
                    lane: 7
                    pair: false
                    rules: ten_pin
                    status: in_progress
                    closed: false
                    series_game: 1
                    created_at: 2026-12-31T18:00:00.000000Z
                    up:
                      player: 1
                      frame: 1
                      ball: 1
                      pins_standing: 10
                      new_rack: true
                    last_change:
                      version: 1
                      kind: open
                      at: 2026-12-31T18:00:00.000000Z
                    undo: null
                    winners: []
                    players:
                    - player: 1
                      person: 1
                      name: 민준
                      handicap: 20
                      paused: false
                      total_with_handicap: 20
                      series_total: 20
                      rank: 1
                      sheet:
                        rules: ten_pin
                        total: 0
                        max_possible: 300
                        complete: false
                        marks: ''
                        next:
                          frame: 1
                          ball: 1
                          pins_standing: 10
                          new_rack: true
                        frames: []
                        stats:
                          strikes: 0
                          spares: 0
                          open_frames: 0
                          splits: 0
                          splits_converted: 0
                          fouls: 0
                          best_streak: 0
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The lane is taken.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/games/{id}:
    get:
      tags:
      - live
      summary: Show a game
      description: It needs no credential. With a key, the answer has the refs too.
      operationId: show_game
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier JSON answer. If nothing has changed since, the answer is 304.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: Nothing has changed.
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - key: []
    delete:
      tags:
      - live
      summary: Delete a game
      description: If it was its party's latest, the one before it is the latest again.
      operationId: delete_game
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone, with its history.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
    patch:
      tags:
      - live
      summary: Move, limit, close or put back a party
      description: A move changes the party's latest game, and the rest acts on all of its games, whichever one it names.
      operationId: move_game
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyEdit'
            examples:
              no_teams:
                summary: A pair of lanes, for a party with no teams
                value:
                  lane: 9
                  pair: true
              text:
                summary: Closing the party, with format=text
                value:
                  closed: true
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
              examples:
                text:
                  summary: Closing the party, with format=text
                  value: |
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
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_teams:
                  summary: A pair of lanes, for a party with no teams
                  value:
                    type: /docs/problems#invalid_pair
                    title: Invalid pair
                    status: 422
                    code: invalid_pair
                    detail: A pair of lanes needs exactly two teams, with every player in one of them.
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/games/{id}/events:
    get:
      tags:
      - live
      summary: Follow a game
      description: |-
        The whole game at once and whenever it has changed, with `version` as the event's id. Versions
        may be skipped. A lane's stream follows each game on the lane in turn, and sends an event named
        `vacant` while there is none.
      operationId: follow_game
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: lastEventId
        in: query
        description: Ignored, because a stream always starts with the whole game. `EventSource` polyfills add it when they reconnect.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: Server-sent events, and a comment after 15 s without one.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/GameEvent'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - key: []
  /bowling/games/{id}/rolls:
    post:
      tags:
      - live
      summary: Record a ball
      description: |-
        Through the id of a lane of a pair, it is for whoever is up on that lane. A lane's `sensor_token`
        can do this through that lane's id, without `player`, and nothing else.
      operationId: roll
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoll'
            examples:
              a_ball:
                summary: Seven pins for whoever is up
                value:
                  roll: 7
              wrong_ball:
                summary: A sensor that is out of step
                value:
                  roll:
                    standing:
                    - 7
                    - 10
                  player: 1
                  frame: 2
                  ball: 1
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                a_ball:
                  summary: Seven pins for whoever is up
                  value:
                    id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
                    version: 2
                    etag: '"8e50ce191e641e2f816516b2"'
                    party: p663f1ca0b1c00
                    party_started_at: 2026-12-31T18:00:00.000000Z
                    lane: 7
                    pair: false
                    rules: ten_pin
                    status: in_progress
                    closed: false
                    series_game: 1
                    created_at: 2026-12-31T18:00:00.000000Z
                    up:
                      player: 1
                      frame: 1
                      ball: 2
                      pins_standing: 3
                      new_rack: false
                    last_change:
                      version: 2
                      kind: roll
                      player: 1
                      frame: 1
                      ball: 1
                      pins: 7
                      at: 2026-12-31T18:02:10.000000Z
                    undo:
                      version: 2
                      kind: roll
                      player: 1
                      frame: 1
                      ball: 1
                      pins: 7
                      at: 2026-12-31T18:02:10.000000Z
                    winners: []
                    players:
                    - player: 1
                      person: 1
                      name: 민준
                      handicap: 20
                      paused: false
                      total_with_handicap: 27
                      series_total: 27
                      rank: 1
                      sheet:
                        rules: ten_pin
                        total: 7
                        max_possible: 290
                        complete: false
                        marks: '7'
                        next:
                          frame: 1
                          ball: 2
                          pins_standing: 3
                          new_rack: false
                        frames:
                        - frame: 1
                          kind: in_progress
                          rolls:
                          - pins: 7
                            mark: '7'
                          pins_left: 3
                          base: 7
                          bonus: 0
                          score: null
                          running_total: null
                        stats:
                          strikes: 0
                          spares: 0
                          open_frames: 0
                          splits: 0
                          splits_converted: 0
                          fouls: 0
                          best_streak: 0
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_ball:
                  summary: A sensor that is out of step
                  value:
                    type: /docs/problems#wrong_ball
                    title: Wrong ball
                    status: 409
                    code: wrong_ball
                    detail: Player 1's next ball is frame 1, ball 1, which is not the one sent.
                    frame: 1
                    ball: 1
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/players/{player}/frames/{frame}:
    put:
      tags:
      - live
      summary: Correct a frame
      description: |-
        Rewrites a frame, or writes the next. Later frames keep their balls, so only the player's last
        may be left unfinished, or be emptied to remove it.
      operationId: correct_frame
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: integer
          maximum: 1012
          minimum: 1
      - name: frame
        in: path
        required: true
        schema:
          type: integer
          maximum: 10
          minimum: 1
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFrame'
            examples:
              text:
                summary: The first frame, with format=text
                value:
                  marks: '72'
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
              examples:
                text:
                  summary: The first frame, with format=text
                  value: |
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
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/undo:
    post:
      tags:
      - live
      summary: Undo
      description: |-
        Takes back the change in the game's `undo`: the latest roll, correction or finish that has not
        been undone. Through the id of a lane of a pair, it is the latest ball on that lane. With `player`,
        `frame` and `ball` it takes back that ball, which must be the last on that player's sheet.
      operationId: undo
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BallToUndo'
            examples:
              a_named_ball:
                summary: Player 1's first ball, before they have thrown it
                value:
                  player: 1
                  frame: 1
                  ball: 1
              nothing_to_undo:
                summary: Before the first ball
                value: {}
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_named_ball:
                  summary: Player 1's first ball, before they have thrown it
                  value:
                    type: /docs/problems#wrong_ball
                    title: Wrong ball
                    status: 409
                    code: wrong_ball
                    detail: Player 1 has no ball to take back.
                nothing_to_undo:
                  summary: Before the first ball
                  value:
                    type: /docs/problems#nothing_to_undo
                    title: Nothing to undo
                    status: 409
                    code: nothing_to_undo
                    detail: There is no roll, correction or finish left to take back.
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/finish:
    post:
      tags:
      - live
      summary: End a game early
      operationId: finish_game
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/next:
    post:
      tags:
      - live
      summary: Start the party's next game
      description: The same token works. Asking again with no line-up gives the same game.
      operationId: next_game
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextGame'
      responses:
        '201':
          description: The next game.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unfinished:
                  summary: Before this game has ended
                  value:
                    type: /docs/problems#game_unfinished
                    title: Game unfinished
                    status: 409
                    code: game_unfinished
                    detail: The game is not finished. Bowl it out or finish it before starting the next.
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/players:
    post:
      tags:
      - live
      summary: Add a late arrival
      description: They are up until they have caught up. A `person` who is paused or a blind keeps their row, and bowls.
      operationId: add_player
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Arrival'
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/players/{player}:
    delete:
      tags:
      - live
      summary: Remove a player
      description: They must have no ball on the sheet. The other players keep their numbers.
      operationId: remove_player
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: integer
          maximum: 1012
          minimum: 1
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                only_player:
                  summary: The game's only player
                  value:
                    type: /docs/problems#only_player
                    title: Only player
                    status: 409
                    code: only_player
                    detail: This is the game's only player, so they cannot be removed.
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
    patch:
      tags:
      - live
      summary: Edit a player
      operationId: edit_player
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: integer
          maximum: 1012
          minimum: 1
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerEdit'
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/players/{player}/substitute:
    post:
      tags:
      - live
      summary: Bring in a substitute
      description: |-
        In one step it removes a player who has no ball, and puts the substitute in their place in the
        order and in their team. With `with_balls` or `swap_with`, it mends a game that was bowled under the wrong name.
      operationId: substitute_player
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: integer
          maximum: 1012
          minimum: 1
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Substitute'
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: On JSON, the same as the game's `etag`.
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is not in the state that this needs.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/series:
    get:
      tags:
      - live
      summary: Show a party's whole night
      description: It needs no credential. With a key, the answer has the refs too. Text and SVG are the night's recap.
      operationId: show_series
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      - name: tz
        in: query
        description: The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier JSON answer. If nothing has changed since, the answer is 304.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: Everyone's games and totals.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: Nothing has changed.
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: One of the party's games cannot be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - key: []
  /bowling/games/{id}/history:
    get:
      tags:
      - live
      summary: Read a game's history
      operationId: read_history
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: One change for each version, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
              examples:
                a_history:
                  summary: A game just opened
                  value:
                    changes:
                    - version: 1
                      kind: open
                      at: 2026-12-31T18:00:00.000000Z
                      by: api_key
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs this game's token, its lane's token, the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - key: []
  /bowling/games/{id}/match:
    get:
      tags:
      - live
      summary: Read a party's night as a league match
      description: It covers all of the party's games, and goes into a week's `matches` for `/bowling/league` as it is.
      operationId: read_match
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Two sides, or one for a bye.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveMatch'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: A game is in play, or the games do not make a match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/games/{id}/token:
    get:
      tags:
      - live
      summary: Get a party's token again
      operationId: get_token
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The token that the party was opened with.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
              examples:
                a_token:
                  summary: To hand out a console's link again
                  value:
                    token: c41a9be2076d43f5a8d3e91b5c70f264
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/lanes:
    get:
      tags:
      - live
      summary: List the lanes
      description: Every lane that has had a game or a permanent id, in order.
      operationId: list_lanes
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier JSON answer. If nothing has changed since, the answer is 304.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: Each lane with its game.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Floor'
              examples:
                a_floor:
                  summary: One lane in use
                  value:
                    lanes:
                    - lane: 7
                      game:
                        id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
                        version: 1
                        etag: '"8e50ce191e641e2f816516b1"'
                        party: p663f1ca0b1c00
                        party_started_at: 2026-12-31T18:00:00.000000Z
                        lane: 7
                        pair: false
                        rules: ten_pin
                        status: in_progress
                        closed: false
                        series_game: 1
                        created_at: 2026-12-31T18:00:00.000000Z
                        up:
                          player: 1
                          frame: 1
                          ball: 1
                          pins_standing: 10
                          new_rack: true
                        last_change:
                          version: 1
                          kind: open
                          at: 2026-12-31T18:00:00.000000Z
                        undo: null
                        winners: []
                        players:
                        - player: 1
                          person: 1
                          name: 민준
                          handicap: 20
                          paused: false
                          total_with_handicap: 20
                          series_total: 20
                          rank: 1
                          total: 0
                          marks: ''
                          complete: false
        '304':
          description: Nothing has changed.
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/lanes/{lane}:
    get:
      tags:
      - live
      summary: Get a lane's permanent id and tokens
      description: The id stands for the game that is on the lane, and the token works on every game of that party.
      operationId: get_lane
      parameters:
      - name: lane
        in: path
        required: true
        schema:
          type: integer
          maximum: 999
          minimum: 1
      responses:
        '200':
          description: They are the same until they are rotated or revoked.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LaneLink'
              examples:
                a_link:
                  summary: Lane 7
                  value:
                    lane: 7
                    id: 9d27b4e1c05a4f6e83b1a7c2d94e0f58
                    token: 2be8f61a73c94d05b6a2c8e47f13d9a0
                    sensor_token: 71c0d5e9a34b48f2906e1b7d3a5c8f24
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
    delete:
      tags:
      - live
      summary: Revoke a lane's id and tokens
      description: Its streams end, and a vacant lane leaves the list of lanes. Ids of games that it showed stay readable.
      operationId: revoke_lane
      parameters:
      - name: lane
        in: path
        required: true
        schema:
          type: integer
          maximum: 999
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: |-
          Nothing here has a tag, so any value makes this a question. A repeat gets its first answer, and
          otherwise the answer is 412 and nothing is changed.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: The lane gets new ones when they are next asked for.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/lanes/{lane}/rotate:
    post:
      tags:
      - live
      summary: Give a lane new tokens
      description: Its id stays, so its scoreboard goes on working.
      operationId: rotate_lane
      parameters:
      - name: lane
        in: path
        required: true
        schema:
          type: integer
          maximum: 999
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: |-
          Nothing here has a tag, so any value makes this a question. A repeat gets its first answer, and
          otherwise the answer is 412 and nothing is changed.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The old tokens no longer work. A repeat gets the present ones.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LaneLink'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/access:
    get:
      tags:
      - live
      summary: Check a key
      operationId: check_access
      responses:
        '200':
          description: Which key it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Access'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/changes:
    get:
      tags:
      - live
      summary: Read what has changed
      description: |-
        For keeping a copy of the games in another system. It never misses a change. A game appears as
        it stands now, and appears again whenever it changes.
      operationId: read_changes
      parameters:
      - name: after
        in: query
        description: The `cursor` of the page before. Without it, the feed starts at the first game ever stored.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 'The most games and deletions on a page: 100 by default.'
        required: false
        schema:
          type: integer
          maximum: 100
          minimum: 1
      responses:
        '200':
          description: Oldest first. The lists are empty once the reader has caught up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
              examples:
                a_page:
                  summary: From the start, with one game stored
                  value:
                    games:
                    - id: 5f0c2e7b9a1d4c38b6e07d21a94f83c5
                      version: 1
                      etag: '"8e50ce191e641e2f816516b1"'
                      party: p663f1ca0b1c00
                      party_started_at: 2026-12-31T18:00:00.000000Z
                      lane: 7
                      pair: false
                      rules: ten_pin
                      status: in_progress
                      closed: false
                      series_game: 1
                      created_at: 2026-12-31T18:00:00.000000Z
                      up:
                        player: 1
                        frame: 1
                        ball: 1
                        pins_standing: 10
                        new_rack: true
                      last_change:
                        version: 1
                        kind: open
                        at: 2026-12-31T18:00:00.000000Z
                      undo: null
                      winners: []
                      players:
                      - player: 1
                        person: 1
                        name: 민준
                        handicap: 20
                        paused: false
                        total_with_handicap: 20
                        series_total: 20
                        rank: 1
                        total: 0
                        marks: ''
                        complete: false
                    deleted: []
                    cursor: 1.fe7b8f847a2e1d3.1.fe7b8f847a2e1d3
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The cursor is from a state that the database no longer has. Start again without it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/bowlers/{ref}/games:
    get:
      tags:
      - live
      summary: List a bowler's games
      operationId: list_bowler_games
      parameters:
      - name: ref
        in: path
        description: A player's `ref`.
        required: true
        schema:
          type: string
          minLength: 1
      - name: since
        in: query
        description: Only games opened at or after this time.
        required: false
        schema:
          type: string
          format: date-time
      - name: until
        in: query
        description: Only games opened before this time.
        required: false
        schema:
          type: string
          format: date-time
      - name: limit
        in: query
        description: 'The most games on a page: 20 by default.'
        required: false
        schema:
          type: integer
          maximum: 100
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of games, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summaries'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: No game has this ref, and it has an invisible character or is not in NFC.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/bowlers/{ref}:
    get:
      tags:
      - live
      summary: Count a bowler's statistics
      description: From their complete ten-pin games without no-tap, as those stand now.
      operationId: count_bowler_stats
      parameters:
      - name: ref
        in: path
        description: A player's `ref`.
        required: true
        schema:
          type: string
          minLength: 1
      - name: since
        in: query
        description: Only games opened at or after this time.
        required: false
        schema:
          type: string
          format: date-time
      - name: until
        in: query
        description: Only games opened before this time.
        required: false
        schema:
          type: string
          format: date-time
      - name: format
        in: query
        description: |-
          JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
          rules that out and names `text/plain` or `image/svg+xml`.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      responses:
        '200':
          description: The figures, which are empty for a ref that no game has.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlerStats'
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: No game has this ref, and it has an invisible character or is not in NFC.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
    delete:
      tags:
      - live
      summary: Erase a bowler
      description: |-
        In every game and all its history, they become `Anonymous` with no `ref`. Their scores stay.
        It works a party at a time, so a 412 does not mean that an earlier try did nothing. Send it again.
      operationId: erase_bowler
      parameters:
      - name: ref
        in: path
        description: A player's `ref`.
        required: true
        schema:
          type: string
          minLength: 1
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: |-
          Nothing here has a tag, so any value makes this a question. A repeat gets its first answer, and
          otherwise the answer is 412 and nothing is changed.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: What was erased.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erased'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: No game has this ref, and it has an invisible character or is not in NFC.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /bowling/games/{id}/erase:
    post:
      tags:
      - live
      summary: Erase a party's guests
      description: |-
        In all of the party's games, it removes the game's own `ref` and the names of the people who
        have no `ref`. With `players`, it erases only those.
      operationId: erase_players
      parameters:
      - name: id
        in: path
        description: A game's id, or a lane's.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: |-
          Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
          the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
        required: false
        schema:
          type: string
          maxLength: 128
          minLength: 1
      - name: If-Match
        in: header
        description: The game's `etag`. If the game has changed since, the answer is 412.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Erasure'
      responses:
        '200':
          description: What was erased.
          headers:
            Idempotent-Replayed:
              schema:
                type: string
              description: '`true` if the request was a repeat, and this is its first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erased'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The credential is not enough. This needs the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`players` was sent for a game that cannot be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: '`If-Match` does not match, and nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /qr:
    post:
      tags:
      - live
      summary: Make a QR code
      description: The text goes in the body, so that a link's secret stays out of logs. Nothing is stored.
      operationId: make_qr_code
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrRequest'
        required: true
      responses:
        '200':
          description: The code's squares.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrSquares'
        '400':
          description: The body is not JSON, or the query or a header is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The credential is missing or wrong. This needs the staff key or the API key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, player or lane, or live games are off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body is compressed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The body has the wrong shape, or is against the rules of the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key: []
  /healthz:
    get:
      tags:
      - operations
      summary: Check that it is alive
      operationId: check_health
      responses:
        '200':
          description: It is serving.
          content:
            text/plain:
              schema:
                type: string
              example: |
                ok
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      tags:
      - operations
      summary: Check that it wants traffic
      description: |-
        Answers 503 until the database has been opened, and from the moment it is told to stop. So it
        does if SQLite's file has gone, or if a later release has upgraded the database.
      operationId: check_readiness
      responses:
        '200':
          description: It has started, and is not shutting down.
          content:
            text/plain:
              schema:
                type: string
              example: |
                ok
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      tags:
      - operations
      summary: Read the metrics
      operationId: read_metrics
      responses:
        '200':
          description: For Prometheus.
          content:
            application/openmetrics-text:
              schema:
                type: string
        '500':
          description: A fault of ours. The cause is in the log.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'Not now: `code` says why. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Access:
      type: object
      required:
      - role
      properties:
        role:
          $ref: '#/components/schemas/KeyRole'
    Arrival:
      type: object
      description: Send `person` for somebody who was here earlier, or `name` for a newcomer.
      properties:
        person:
          type:
          - integer
          - 'null'
          maximum: 4240
          minimum: 1
          description: Their number in the party. They keep their name and ref, and by default their handicap, no-tap and team.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          description: 1 to 64 characters once trimmed, none of them controls.
        ref:
          type:
          - string
          - 'null'
          minLength: 1
          description: The app's own label, such as a membership number. Only a key may set it.
        handicap:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: Pins added to each game's total.
        no_tap:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 7
          description: '`null` means none.'
        team:
          type:
          - string
          - 'null'
          minLength: 1
        blind:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: A fixed score, for a player who is absent.
        vacant:
          type:
          - boolean
          - 'null'
          description: Makes a blind stand for an empty place in the team, and not for a person.
      additionalProperties: false
      examples:
      - name: Tom
    Award:
      type: string
      description: '`star` doubles this throw and the one before. `oops` negates this throw.'
      enum:
      - star
      - oops
    AwayPerson:
      type: object
      description: As they would come back.
      required:
      - person
      - name
      - handicap
      properties:
        person:
          type: integer
          minimum: 0
        name:
          type: string
        team:
          type: string
        ref:
          type: string
          description: Shown only to a key.
        handicap:
          type: integer
          format: int32
          minimum: 0
        no_tap:
          type: integer
          format: int32
          minimum: 0
    BallToUndo:
      type: object
      description: All three, or none.
      properties:
        player:
          type:
          - integer
          - 'null'
          maximum: 1012
          minimum: 1
        frame:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 1
        ball:
          type:
          - integer
          - 'null'
          maximum: 3
          minimum: 1
      additionalProperties: false
      examples:
      - {}
    BatchStats:
      allOf:
      - $ref: '#/components/schemas/Figures'
      - type: object
        required:
        - totals
        properties:
          totals:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: Of every game, finished or not, in order.
    BestGame:
      type: object
      required:
      - max_score
      - start
      - end
      - path
      - path_truncated
      properties:
        max_score:
          type: integer
          format: int32
          minimum: 0
        start:
          oneOf:
          - $ref: '#/components/schemas/Start'
            description: '`null` if no cell is empty.'
          - type: 'null'
        end:
          oneOf:
          - $ref: '#/components/schemas/End'
          - type: 'null'
        path:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: The first 25,000 steps, which is the whole path on any 100×100 board.
        path_truncated:
          type: boolean
    Board:
      type: array
      items:
        type: array
        items:
          type: integer
          maximum: 10
          minimum: -1
        maxItems: 1000
        minItems: 1
      description: A rectangle, row by row. A cell is 0 (empty), 1 to 5 (the blocks ◣ ◤ ◥ ◢ ■), 6 to 10 (a wormhole, exactly two of each number used) or -1 (a black hole).
      maxItems: 1000
      minItems: 1
    BowlerStats:
      allOf:
      - $ref: '#/components/schemas/Figures'
      - type: object
        required:
        - skipped
        properties:
          skipped:
            type: integer
            description: 'Their other games: unfinished, blind, no-tap, current-frame or unreadable.'
            minimum: 0
    BowlingRequest:
      type: object
      description: Exactly one of `rolls`, `marks` and `frames`.
      properties:
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RollEntry'
          description: One entry for each ball thrown, with no filler after a strike.
        marks:
          type:
          - string
          - 'null'
          description: |-
            The game as on a paper sheet: counts, `X`, `/`, `-`, `G` (gutter), `F` (foul), and `(8)`,
            `S8`, `8S`, `8*` or `⑧` (split). White space, `,`, `;` or `|` may come between frames or balls.
        frames:
          type:
          - array
          - 'null'
          items:
            oneOf:
            - $ref: '#/components/schemas/FrameEntry'
            - type: 'null'
          description: One entry for each frame. Only the last frame begun may be unfinished.
        rules:
          oneOf:
          - $ref: '#/components/schemas/Scoring'
          - type: 'null'
        no_tap:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 7
          description: This many pins or more with a rack's first ball is a strike.
      additionalProperties: false
      examples:
      - marks: X 7/ 9-
    CarriedGames:
      type: object
      description: Up to 1,000 games from before week 1, as a sum.
      required:
      - pins
      - games
      properties:
        pins:
          type: integer
          format: int64
        games:
          type: integer
          format: int64
      additionalProperties: false
    Cell:
      type: object
      required:
      - row
      - col
      properties:
        row:
          type: integer
          format: int64
        col:
          type: integer
          format: int64
    Change:
      type: object
      description: An undo has the details of what it took back.
      required:
      - version
      - kind
      - at
      properties:
        version:
          type: integer
          minimum: 0
        kind:
          $ref: '#/components/schemas/ChangeKind'
        player:
          type: integer
          minimum: 0
        frame:
          type: integer
          format: int32
          minimum: 0
        ball:
          type: integer
          format: int32
          minimum: 0
        pins:
          type: integer
          format: int32
          minimum: 0
        lane:
          type: integer
          format: int32
          description: Where a move went to, or which lane of a pair a ball was bowled on.
          minimum: 0
        marks:
          type: string
          description: A corrected frame, as it was written.
        was:
          type: string
          description: That frame before the correction.
        at:
          type: string
          format: date-time
        by:
          $ref: '#/components/schemas/MadeBy'
          description: Only in `/history`. A change that was stored before release 0.3 has none.
        fields:
          type: object
          description: 'Only in `/history`: what an `edit` changed, by the name of the player''s field.'
          additionalProperties:
            $ref: '#/components/schemas/FieldChange'
          propertyNames:
            type: string
    ChangeKind:
      type: string
      description: |-
        `limit` sets `max_games`. `carry` follows a change to an earlier game of the series, and
        `relink` the deletion of the game before or after. `erasure` takes names or refs out.
      enum:
      - open
      - roll
      - correction
      - undo
      - finish
      - join
      - edit
      - remove
      - move
      - limit
      - close
      - reopen
      - next
      - relink
      - carry
      - erasure
    Changes:
      type: object
      required:
      - games
      - deleted
      - cursor
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Summary'
        deleted:
          type: array
          items:
            type: string
          description: The ids of games that have been deleted.
        unreadable:
          type: array
          items:
            type: string
          description: The ids of any games that are left out because this release cannot read them.
        cursor:
          type: string
          description: Opaque. Send it as `after` next time.
    Code:
      type: string
      description: What went wrong, for programs. A code never changes its meaning or its status.
      enum:
      - invalid_json
      - invalid_query
      - invalid_header
      - incomplete_body
      - unauthorized
      - forbidden
      - not_found
      - no_such_game
      - no_such_player
      - live_games_off
      - method_not_allowed
      - body_timeout
      - game_finished
      - game_unfinished
      - not_a_match
      - player_paused
      - no_ball_left
      - wrong_ball
      - nothing_to_undo
      - lane_taken
      - party_closed
      - player_has_bowled
      - known_person
      - next_game_exists
      - only_player
      - nobody_up
      - series_full
      - too_many_changes
      - unreadable_game
      - stale_cursor
      - stale_version
      - body_too_large
      - unsupported_encoding
      - unknown_field
      - repeated_field
      - missing_field
      - conflicting_fields
      - invalid_value
      - too_many_pins
      - game_over
      - invalid_roll
      - invalid_mark
      - ambiguous_marks
      - invalid_season
      - invalid_dart
      - invalid_visit
      - empty_board
      - board_too_large
      - ragged_board
      - invalid_cell
      - unpaired_wormhole
      - invalid_start
      - invalid_judge_input
      - invalid_frame
      - too_many_players
      - invalid_pair
      - idempotency_key_reused
      - internal_error
      - overloaded
      - shutting_down
      - database_unavailable
      - database_full
    CricketGame:
      type: object
      required:
      - complete
      - winner
      - next
      - players
      - visits
      properties:
        complete:
          type: boolean
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
        next:
          oneOf:
          - $ref: '#/components/schemas/CricketTurn'
            description: '`null` once the game is complete.'
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/CricketPlayer'
        visits:
          type: array
          items:
            $ref: '#/components/schemas/CricketVisit'
    CricketPlayer:
      type: object
      required:
      - player
      - name
      - points
      - marks
      - darts
      - marks_per_round
      properties:
        player:
          type: integer
          minimum: 0
        name:
          type: string
        points:
          type: integer
          format: int32
          minimum: 0
        marks:
          type: object
          description: For each of 15 to 20 and 25. Three marks close a number, and no more are shown.
          additionalProperties:
            type: integer
            format: int32
            minimum: 0
          propertyNames:
            type: string
        darts:
          type: integer
          format: int32
          minimum: 0
        marks_per_round:
          type:
          - number
          - 'null'
          format: double
          description: The marks that closed or scored, for three darts. It is `null` before a dart is thrown.
    CricketRequest:
      type: object
      description: Exactly one of `darts` and `visits`.
      properties:
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Their names, in throwing order. By default there is one, `Player 1`.
          maxItems: 12
          minItems: 1
        scoring:
          oneOf:
          - $ref: '#/components/schemas/CricketScoring'
          - type: 'null'
        darts:
          oneOf:
          - $ref: '#/components/schemas/Darts'
            description: The turn passes after three darts.
          - type: 'null'
        visits:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Darts'
          description: One entry for each turn. Only the last may be cut short.
      additionalProperties: false
      examples:
      - darts: T20 S19 D18
    CricketScoring:
      type: string
      description: '`standard` is the default. In `cut_throat`, points go to the opponents, and the fewest win.'
      enum:
      - standard
      - cut_throat
    CricketTurn:
      type: object
      required:
      - player
      - dart
      properties:
        player:
          type: integer
          minimum: 0
        dart:
          type: integer
          format: int32
          description: Within the visit, from 1.
          minimum: 0
    CricketVisit:
      type: object
      required:
      - player
      - darts
      - marks
      - points
      properties:
        player:
          type: integer
          minimum: 0
        darts:
          type: array
          items:
            type: string
          description: In standard form.
        marks:
          type: integer
          format: int32
          description: Those that closed or scored.
          minimum: 0
        points:
          type: integer
          format: int32
          description: What they scored. In cut-throat, each mark counts once however many opponents got it.
          minimum: 0
    DartEntry:
      oneOf:
      - type: string
        description: Such as `S5`, `D16`, `T20`, `S25`, `D25` or `0`. `M1` to `M20` are misses too.
      - type: integer
        format: int64
        description: A single from 1 to 20, 25 or 50 for the bulls, or 0 for a miss.
      description: One dart.
    Darts:
      oneOf:
      - type: string
        description: |-
          Split by white space, commas or semicolons, as in `T20 5 D16`. A dash is a miss, but
          `20 - 5 - 1` is refused, because it could be three darts or five.
      - type: array
        items:
          $ref: '#/components/schemas/DartEntry'
      description: Darts in the order thrown.
    DartsRequest:
      type: object
      required:
      - marks
      properties:
        marks:
          type: string
          description: |-
            Up to three throws. Each is 0 to 10, then `S`, `D` or `T`, then perhaps `*` or `#`.
            Case is free, and white space or commas may come between throws.
      additionalProperties: false
      examples:
      - marks: 1S2D*3T
    DartsScore:
      type: object
      required:
      - total
      - complete
      - throws
      properties:
        total:
          type: integer
          format: int32
        complete:
          type: boolean
          description: All three throws are in.
        throws:
          type: array
          items:
            $ref: '#/components/schemas/Throw'
    Direction:
      type: string
      enum:
      - up
      - left
      - down
      - right
    End:
      type: string
      enum:
      - returned
      - black_hole
    EnteringBowler:
      type: object
      description: At most one of `carried` and `earlier_scores`. They count towards the average, but not towards high scores.
      required:
      - name
      properties:
        name:
          type: string
          minLength: 1
        ref:
          type:
          - string
          - 'null'
          minLength: 1
          description: Says who the bowler is, whatever their name.
        entering_average:
          oneOf:
          - $ref: '#/components/schemas/LeagueScore'
          - type: 'null'
        carried:
          oneOf:
          - $ref: '#/components/schemas/CarriedGames'
          - type: 'null'
        earlier_scores:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/LeagueScore'
          description: Games from before week 1, oldest first.
          maxItems: 1000
      additionalProperties: false
    Erased:
      type: object
      required:
      - games
      - kept
      - kept_names
      properties:
        games:
          type: integer
          description: How many games it changed, which is 0 for a repeat.
          minimum: 0
        kept:
          type: array
          items:
            type: string
          description: The ids of the games that keep this `ref` as their own, because the bowler was not in their party.
        kept_names:
          type: array
          items:
            $ref: '#/components/schemas/KeptName'
          description: Each other person who once had this `ref`, and is still named. They can be erased by `players`.
        unreadable:
          type: array
          items:
            type: string
          description: The ids of any games that were skipped because this release cannot read them.
    Erasure:
      type: object
      properties:
        players:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 1012
            minimum: 1
          description: Their numbers in this game. They lose their names and refs in all of the party's games.
          minItems: 1
      additionalProperties: false
      examples:
      - players:
        - 1
    FieldChange:
      type: object
      description: It is empty for a name or a ref.
      properties:
        was: {}
        now: {}
    Figures:
      type: object
      description: |-
        Counted by rack, in finished games. A game that is only a total counts in `games`, `pins`,
        `average`, `high` and `low`.
      required:
      - games
      - unfinished
      - pins
      - average
      - high
      - low
      - first_ball_average
      - clean_games
      - strikes
      - spares
      - single_pins
      - splits
      - leaves
      properties:
        games:
          type: integer
          format: int32
          minimum: 0
        unfinished:
          type: integer
          format: int32
          minimum: 0
        pins:
          type: integer
          format: int64
          minimum: 0
        average:
          type:
          - number
          - 'null'
          format: double
          description: To two decimals. Like the next three, it is `null` if there is nothing to count.
        high:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        low:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        first_ball_average:
          type:
          - number
          - 'null'
          format: double
        clean_games:
          type: integer
          format: int32
          description: Those with no open frame.
          minimum: 0
        strikes:
          $ref: '#/components/schemas/Rate'
        spares:
          $ref: '#/components/schemas/Rate'
        single_pins:
          $ref: '#/components/schemas/Rate'
        splits:
          $ref: '#/components/schemas/Rate'
        leaves:
          type: array
          items:
            $ref: '#/components/schemas/Leave'
          description: Those whose standing pins are known, most frequent first.
    Floor:
      type: object
      required:
      - lanes
      properties:
        lanes:
          type: array
          items:
            $ref: '#/components/schemas/FloorLane'
        unreadable:
          type: array
          items:
            type: string
          description: The ids of any games that are left out because this release cannot read them.
    FloorLane:
      type: object
      required:
      - lane
      - game
      properties:
        lane:
          type: integer
          format: int32
          minimum: 0
        game:
          oneOf:
          - $ref: '#/components/schemas/Summary'
            description: '`null` if the lane is vacant. Both lanes of a pair have the game.'
          - type: 'null'
    Format:
      type: string
      enum:
      - json
      - text
      - svg
    Frame:
      type: object
      required:
      - frame
      - kind
      - rolls
      - pins_left
      - base
      - bonus
      - score
      - running_total
      properties:
        frame:
          type: integer
          format: int32
          minimum: 0
        kind:
          $ref: '#/components/schemas/FrameKind'
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        pins_left:
          type: integer
          format: int32
          description: Standing after the frame's latest ball, and 0 after any strike.
          minimum: 0
        base:
          type: integer
          format: int32
          minimum: 0
        bonus:
          type: integer
          format: int32
          description: Earned so far. In the tenth frame, the fill balls.
          minimum: 0
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: '`null` until it is final.'
          minimum: 0
        running_total:
          type:
          - integer
          - 'null'
          format: int32
          description: '`null` until the frame''s score is final.'
          minimum: 0
    FrameEntry:
      oneOf:
      - type: string
        description: The frame's marks, such as `X` or `7/`.
      - type: array
        items:
          oneOf:
          - $ref: '#/components/schemas/RollEntry'
          - type: 'null'
        description: Its boxes. `null` and `""` are empty ones, and one that could not have been bowled may hold 0.
      description: One frame.
    FrameKind:
      type: string
      description: In the tenth frame, the outcome of its first rack.
      enum:
      - strike
      - spare
      - open
      - in_progress
    Game:
      allOf:
      - $ref: '#/components/schemas/GameDetails'
      - type: object
        required:
        - players
        properties:
          players:
            type: array
            items:
              $ref: '#/components/schemas/Player'
            description: In bowling order.
    GameDetails:
      type: object
      required:
      - id
      - version
      - etag
      - party
      - party_started_at
      - lane
      - pair
      - rules
      - status
      - closed
      - series_game
      - created_at
      - up
      - last_change
      - undo
      - winners
      properties:
        id:
          type: string
          description: Lets its holder watch. It is the game's own, even when asked for by a lane's id.
        version:
          type: integer
          description: Starts at 1, and grows by one with each change.
          minimum: 0
        etag:
          type: string
          description: Names this state of the game, for `If-Match`. It is opaque, and has its quotes.
        party:
          type: string
          description: The same in all of the party's games. It grants nothing.
        party_started_at:
          type: string
          format: date-time
          description: When the party's first game was opened.
        lane:
          type:
          - integer
          - 'null'
          format: int32
          description: On a pair, the lower lane.
          minimum: 0
        pair:
          type: boolean
          description: The game is on `lane` and the next one.
        via_lane:
          type: integer
          format: int32
          description: The lane whose id was in the request.
          minimum: 0
        ref:
          type: string
          description: Shown only to a key.
        rules:
          $ref: '#/components/schemas/Scoring'
        status:
          $ref: '#/components/schemas/Status'
        closed:
          type: boolean
          description: The party has been closed, or has lost its lane to another.
        series_game:
          type: integer
          format: int32
          description: Its place in the party's series, from 1.
          minimum: 0
        max_games:
          type: integer
          format: int32
          description: How many games the party may bowl.
          minimum: 0
        created_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
        up:
          oneOf:
          - $ref: '#/components/schemas/Up'
            description: '`null` if the game is finished or every player is paused.'
          - type: 'null'
        up_by_lane:
          type: array
          items:
            $ref: '#/components/schemas/Up'
          description: On a pair, who is up on each lane, lowest first. A lane with nobody due is left out.
        last_change:
          $ref: '#/components/schemas/Change'
        undo:
          oneOf:
          - $ref: '#/components/schemas/Change'
            description: The change that undo would take back.
          - type: 'null'
        previous_game:
          type: string
          description: The id of the party's game before this one.
        next_game:
          type: string
          description: The id of the game that the party went on to.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: The numbers of the best players. It is empty until the game is finished.
        winning_teams:
          type: array
          items:
            type: string
          description: |-
            With two teams or more, the names of those that won. It is empty until the game is
            finished, and if nobody threw a ball.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/Team'
          description: In order of first appearance, if any player is in one.
    GameEntry:
      type: object
      description: Exactly one of these. The first three are as in `/bowling/score`.
      properties:
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RollEntry'
        marks:
          type:
          - string
          - 'null'
        frames:
          type:
          - array
          - 'null'
          items:
            oneOf:
            - $ref: '#/components/schemas/FrameEntry'
            - type: 'null'
        total:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: A finished game of which only the score is known.
      additionalProperties: false
    GameEvent:
      oneOf:
      - type: object
        description: The whole game. `message` is the default name, so the stream has no `event` line for it.
        required:
        - id
        - data
        - event
        properties:
          id:
            type: string
            description: The game's `version`.
          data:
            $ref: '#/components/schemas/Game'
          event:
            type: string
            enum:
            - message
      - type: object
        description: The lane has no game.
        required:
        - data
        - event
        properties:
          data:
            $ref: '#/components/schemas/Vacancy'
          event:
            type: string
            enum:
            - vacant
      description: A server-sent event, with its `data` read as JSON.
    Games:
      type: object
      required:
      - games
      - next_cursor
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        unreadable:
          type: array
          items:
            type: string
          description: The ids of any games that are left out because this release cannot read them.
        next_cursor:
          type:
          - string
          - 'null'
          description: '`null` on the last page.'
    HandicapBy:
      type: string
      description: |-
        With `team_difference`, the side with the lower sum of averages gets `percent` of the
        difference in each game, and bowlers have no handicaps. `bowler` is the default.
      enum:
      - bowler
      - team_difference
    HighScores:
      type: object
      description: Each is `null` until there is one. A series counts only if every game of its night does.
      required:
      - high_game
      - high_series
      - high_game_with_handicap
      - high_series_with_handicap
      properties:
        high_game:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        high_series:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        high_game_with_handicap:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        high_series_with_handicap:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
    History:
      type: object
      required:
      - changes
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
    Hit:
      type: string
      enum:
      - block
      - wall
      - wormhole
      - black_hole
    In:
      type: string
      description: |-
        With `double`, darts score nothing until the player's first double, and a bust in that
        visit takes the double back. `straight` is the default.
      enum:
      - straight
      - double
    IncompleteGame:
      type: object
      description: A game that the bowler did not finish.
      required:
      - incomplete
      properties:
        incomplete:
          $ref: '#/components/schemas/LeagueScore'
        frames_missed:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 0
          description: Each adds a tenth of the bowler's absent score. The sum is rounded down.
      additionalProperties: false
    KeptName:
      type: object
      required:
      - game
      - player
      properties:
        game:
          type: string
          description: The id of a game that they are in.
        player:
          type: integer
          minimum: 0
    KeyRole:
      type: string
      enum:
      - api_key
      - staff
    LaneLink:
      type: object
      required:
      - lane
      - id
      - token
      - sensor_token
      properties:
        lane:
          type: integer
          format: int32
          minimum: 0
        id:
          type: string
        token:
          type: string
        sensor_token:
          type: string
          description: It can only add a roll through this lane's id, for whoever is up.
    LeagueBowler:
      allOf:
      - $ref: '#/components/schemas/HighScores'
      - type: object
        required:
        - name
        - team
        - games
        - pins
        - average
        - handicap
        - absent_score
        - absent_handicap
        properties:
          name:
            type: string
            description: The latest.
          ref:
            type: string
          team:
            type:
            - string
            - 'null'
            description: The one that they had the most matches for, and the latest of those in a tie.
          games:
            type: integer
            format: int32
            description: Those bowled in full, with any from before the season.
            minimum: 0
          pins:
            type: integer
            format: int32
            minimum: 0
          average:
            type:
            - integer
            - 'null'
            format: int32
            description: For the coming week, as are the next three. They are `null` while nothing gives an average.
            minimum: 0
          handicap:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          absent_score:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          absent_handicap:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
    LeagueGame:
      oneOf:
      - $ref: '#/components/schemas/LeagueScore'
      - $ref: '#/components/schemas/UnbowledGame'
      - $ref: '#/components/schemas/IncompleteGame'
      description: Only a game bowled in full counts towards its bowler's average.
    LeagueLine:
      type: object
      description: 'A `bowler` with their `games`, or `"vacant": true`.'
      properties:
        bowler:
          type:
          - string
          - 'null'
          minLength: 1
        ref:
          type:
          - string
          - 'null'
          minLength: 1
          description: Says who the bowler is, whatever their name.
        games:
          type:
          - array
          - 'null'
          items:
            oneOf:
            - $ref: '#/components/schemas/LeagueGame'
            - type: 'null'
          description: |-
            One entry for each game of the night, which is `null` if the line was not in the lineup for
            it. A vacant line needs them only if it holds a place for part of the night.
          maxItems: 12
          minItems: 1
        vacant:
          type:
          - boolean
          - 'null'
        erased:
          type:
          - boolean
          - 'null'
          description: A live match has this in place of an erased `bowler`. The line is refused until it has their name or ref.
        average:
          oneOf:
          - $ref: '#/components/schemas/LeagueScore'
            description: Overrides the average for this night.
          - type: 'null'
        handicap:
          oneOf:
          - $ref: '#/components/schemas/LeagueScore'
            description: Overrides the handicap for this night.
          - type: 'null'
      additionalProperties: false
    LeagueResults:
      type: object
      required:
      - standings
      - segments
      - bowlers
      - vacancy
      - weeks
      properties:
        standings:
          type: array
          items:
            $ref: '#/components/schemas/LeagueStanding'
          description: Over the whole season, by points won and then by the `tie_break`.
        segments:
          type: array
          items:
            $ref: '#/components/schemas/LeagueSegment'
          description: The parts of a split season that have begun.
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/LeagueBowler'
          description: In order of first appearance in the request's `bowlers`, and then in its weeks.
        vacancy:
          $ref: '#/components/schemas/LeagueVacancy'
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/ScoredWeek'
          description: In the same order as in the request, as is everything in them.
    LeagueRules:
      type: object
      properties:
        games:
          type:
          - integer
          - 'null'
          maximum: 12
          minimum: 1
          description: 'Games in a night: 3 by default.'
        basis:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: Handicap is `percent` of what an average lacks of this, rounded down. Without it the league is scratch.
        percent:
          type:
          - number
          - 'null'
          maximum: 200
          minimum: 0
          description: 100 by default, with up to two decimals. It needs `basis` or `team_difference`.
        max_handicap:
          type:
          - integer
          - 'null'
          maximum: 3000
          minimum: 0
          description: The most that a bowler's handicap, or a team's difference, can be.
        handicap_by:
          oneOf:
          - $ref: '#/components/schemas/HandicapBy'
          - type: 'null'
        entering_games:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: 'An entering average stands until the bowler has this many games: `games` by default.'
        average_of_last:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: Only so many of a bowler's latest games make their average.
        newcomer_average:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: The average of a bowler who has none yet, in place of that night's own games.
        absent_minus:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: 'An absent game scores the average less this: 10 by default. Send at most one of this and the next two.'
        absent_percent:
          type:
          - integer
          - 'null'
          maximum: 100
          minimum: 0
          description: An absent game scores this percentage of the average, rounded down.
        absent_score:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: An absent game scores this.
        absent_handicap:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: The handicap of an absent game. By default it comes from the average. It needs `basis`.
        earn_margin:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: 'The pins below average, for each place, that earn unopposed points: 10 by default.'
        vacancy:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: 'A vacant place''s score and average, and the average of a bowler who has none: 120 by default.'
        vacancy_handicap:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: The handicap of a vacant place. By default it comes from `vacancy`. It needs `basis`.
        best_scores:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 1
          description: In each game only so many of a side's places count. The sides may then differ in size.
        legal_lineup:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 0
          description: |-
            A team with fewer bowling a game forfeits it. By default it is 1 of one or two places, 2 of
            three or four, and otherwise 3.
        game_points:
          type:
          - number
          - 'null'
          multipleOf: 0.5
          maximum: 1000
          minimum: 0
          description: 'For the higher total with handicap in each game: 1 by default. A tie splits them.'
        series_points:
          type:
          - number
          - 'null'
          multipleOf: 0.5
          maximum: 1000
          minimum: 0
          description: The same for the whole night.
        bowler_game_points:
          type:
          - number
          - 'null'
          multipleOf: 0.5
          maximum: 1000
          minimum: 0
          description: 'For each place against the place opposite, in each game: 0 by default.'
        bowler_series_points:
          type:
          - number
          - 'null'
          multipleOf: 0.5
          maximum: 1000
          minimum: 0
          description: The same for the whole night.
        tie_break:
          oneOf:
          - $ref: '#/components/schemas/TieBreak'
          - type: 'null'
        segments:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 80
            minimum: 1
          description: The week in which each part of a split season starts, such as `[1, 17]`.
          maxItems: 80
          minItems: 1
      additionalProperties: false
    LeagueScore:
      type: integer
      maximum: 300
      minimum: 0
      description: A game's pins without handicap, an average or a handicap.
    LeagueSeason:
      type: object
      description: It may have up to 80 teams, 2,000 bowlers and 64,000 lines in all.
      required:
      - weeks
      properties:
        title:
          type:
          - string
          - 'null'
          minLength: 1
          description: For the top of the sheet.
        rules:
          oneOf:
          - $ref: '#/components/schemas/LeagueRules'
          - type: 'null'
        teams:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/LeagueTeam'
          description: If any are listed, every side must be one of them. If any has a division, all must.
          maxItems: 80
        bowlers:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/EnteringBowler'
          description: Only those with an entering average or earlier games need be listed.
          maxItems: 2000
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/LeagueWeek'
          description: In the order bowled.
          maxItems: 80
      additionalProperties: false
      examples:
      - weeks:
        - matches:
          - - team: Pins
              lineup:
              - bowler: Ana
                games:
                - 159
                - 153
                - 171
    LeagueSegment:
      type: object
      required:
      - first_week
      - last_week
      - standings
      properties:
        first_week:
          type: integer
          description: From 1.
          minimum: 0
        last_week:
          type: integer
          description: The latest that has been bowled.
          minimum: 0
        standings:
          type: array
          items:
            $ref: '#/components/schemas/LeagueStanding'
    LeagueSide:
      type: object
      required:
      - team
      - lineup
      properties:
        team:
          type: string
          minLength: 1
        lineup:
          type: array
          items:
            $ref: '#/components/schemas/LeagueLine'
          description: In each game, the lines that are not `null` are the side's places. Without `best_scores`, both sides have as many in every game.
          maxItems: 20
          minItems: 1
        points:
          type:
          - number
          - 'null'
          multipleOf: 0.25
          maximum: 1000
          minimum: 0
          description: Overrides what this side won. It has then lost the rest of the match's points.
        bonus_points:
          type:
          - number
          - 'null'
          multipleOf: 0.25
          maximum: 1000
          minimum: 0
          description: Added to what it won, for house rules.
        makeup:
          type:
          - integer
          - 'null'
          maximum: 80
          minimum: 1
          description: For a postponed match, the week that it belongs to, from 1. Both sides have the same.
      additionalProperties: false
    LeagueStanding:
      allOf:
      - $ref: '#/components/schemas/HighScores'
      - type: object
        required:
        - place
        - team
        - won
        - lost
        - unearned
        - pins
        - pins_with_handicap
        properties:
          place:
            type: integer
            description: From 1. Teams that the `tie_break` leaves level share a place.
            minimum: 0
          team:
            type: string
          division:
            type: string
          division_place:
            type: integer
            minimum: 0
          won:
            type: number
            format: double
            description: A multiple of 0.25, which a float holds exactly.
          lost:
            type: number
            format: double
            description: A multiple of 0.25, which a float holds exactly.
          unearned:
            type: number
            format: double
            description: Points that nobody opposed, but that the team bowled too little to earn.
          pins:
            type: integer
            format: int32
            minimum: 0
          pins_with_handicap:
            type: integer
            format: int32
            minimum: 0
    LeagueTeam:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          minLength: 1
        division:
          type:
          - string
          - 'null'
          minLength: 1
      additionalProperties: false
    LeagueVacancy:
      type: object
      description: What a vacant place counts in each game.
      required:
      - score
      - handicap
      properties:
        score:
          type: integer
          format: int32
          minimum: 0
        handicap:
          type: integer
          format: int32
          minimum: 0
    LeagueWeek:
      type: object
      required:
      - matches
      properties:
        matches:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/LeagueSide'
          description: Each is a list of two sides, or of one for a bye.
          maxItems: 80
      additionalProperties: false
    Leave:
      allOf:
      - $ref: '#/components/schemas/Rate'
      - type: object
        required:
        - standing
        properties:
          standing:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
    Leg:
      type: object
      required:
      - leg
      - starter
      - winner
      - visits
      properties:
        leg:
          type: integer
          minimum: 0
        starter:
          type: integer
          description: The player who throws first.
          minimum: 0
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
        visits:
          type: array
          items:
            $ref: '#/components/schemas/X01Visit'
    LiveMatch:
      type: object
      required:
      - match
      properties:
        match:
          type: array
          items:
            $ref: '#/components/schemas/LeagueSide'
    Location:
      type: object
      properties:
        frame:
          type: integer
          format: int32
          minimum: 0
        ball:
          type: integer
          format: int32
          minimum: 0
        position:
          type: integer
          description: The character at fault in a string of marks or darts, from 1.
          minimum: 0
        row:
          type: integer
          format: int64
        col:
          type: integer
          format: int64
        case:
          type: integer
          description: The case of a judge file, from 1.
          minimum: 0
        line:
          type: integer
          description: The line of a judge file, from 1.
          minimum: 0
        lane:
          type: integer
          format: int32
          description: The lane that is taken, is vacant, or has nobody up.
          minimum: 0
        moved_to:
          type: integer
          format: int32
          description: Where a vacant lane's last party was moved to, while it is still there.
          minimum: 0
        party:
          type: string
          description: The party that is on a taken lane.
        game:
          type: string
          description: The id of the game that cannot be read, or of the next game.
        person:
          type: integer
          description: The known person's number, if just one matches.
          minimum: 0
    MadeBy:
      type: string
      description: The key or the token that a change was made with.
      enum:
      - api_key
      - staff
      - party
      - lane
      - sensor
    NewFrame:
      type: object
      description: Exactly one of these, holding the balls of one frame.
      properties:
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RollEntry'
        marks:
          type:
          - string
          - 'null'
      additionalProperties: false
      examples:
      - marks: '72'
    NewGame:
      type: object
      required:
      - players
      properties:
        lane:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 1
        pair:
          type:
          - boolean
          - 'null'
          description: Takes `lane` and the next one, for a match of two teams.
        replace:
          type:
          - boolean
          - 'null'
          description: Closes a party that still has the lane, in place of refusing.
        replacing:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'In place of `replace`: closes these parties if they are in the way, and no other.'
        max_games:
          type:
          - integer
          - 'null'
          maximum: 20
          minimum: 1
          description: How many games the party may bowl. Once it has bowled them, another party may have its lane.
        rules:
          oneOf:
          - $ref: '#/components/schemas/Scoring'
          - type: 'null'
        ref:
          type:
          - string
          - 'null'
          minLength: 1
          description: The app's own label, such as a booking number.
        played_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Records a game that is over, from each player's `rolls`, `marks` or `frames`. It needs the API key.
        players:
          type: array
          items:
            $ref: '#/components/schemas/NewPlayer'
          maxItems: 12
          minItems: 1
      additionalProperties: false
      examples:
      - players:
        - name: Ana
    NewPlayer:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          minLength: 1
          description: 1 to 64 characters once trimmed, none of them controls.
        handicap:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: Pins added to each game's total.
        no_tap:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 7
        ref:
          type:
          - string
          - 'null'
          minLength: 1
          description: The app's own label, such as a membership number.
        team:
          type:
          - string
          - 'null'
          minLength: 1
        blind:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
          description: A fixed score, for a player who is absent.
        vacant:
          type:
          - boolean
          - 'null'
          description: Makes a blind stand for an empty place in the team, and not for a person.
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RollEntry'
          description: 'Only with `played_at`: the player''s game as one of `rolls`, `marks` and `frames`, as for `/bowling/score`.'
        marks:
          type:
          - string
          - 'null'
        frames:
          type:
          - array
          - 'null'
          items:
            oneOf:
            - $ref: '#/components/schemas/FrameEntry'
            - type: 'null'
      additionalProperties: false
      examples:
      - name: Tom
    NewRoll:
      type: object
      required:
      - roll
      properties:
        roll:
          $ref: '#/components/schemas/RollEntry'
        player:
          type:
          - integer
          - 'null'
          maximum: 1012
          minimum: 1
          description: To bowl out of turn. Otherwise the ball is for whoever is up.
        frame:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 1
          description: If sent, it must be the frame of that player's next ball.
        ball:
          type:
          - integer
          - 'null'
          maximum: 3
          minimum: 1
          description: If sent, it must be that player's next ball.
      additionalProperties: false
      examples:
      - roll: 7
    NextBall:
      type: object
      required:
      - frame
      - ball
      - pins_standing
      - new_rack
      properties:
        frame:
          type: integer
          format: int32
          minimum: 0
        ball:
          type: integer
          format: int32
          minimum: 0
        pins_standing:
          type: integer
          format: int32
          minimum: 0
        new_rack:
          type: boolean
          description: It is the rack's first ball, so clearing the rack is a strike and not a spare.
        standing:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Which pins stand, if some fell and the ball before said which.
    NextGame:
      type: object
      properties:
        players:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 1012
            minimum: 1
          description: |-
            The numbers of those who go on, in their new order. By default all who are not paused go on,
            and a paused player who is in a team goes on paused.
          maxItems: 12
          minItems: 1
        sitting_out:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 1012
            minimum: 1
          description: The numbers of those who go on but start paused, and so keep their series.
          maxItems: 12
        joining:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Arrival'
          description: People to add after the others.
      additionalProperties: false
      examples:
      - {}
    OpenedGame:
      allOf:
      - $ref: '#/components/schemas/Game'
      - type: object
        required:
        - token
        properties:
          token:
            type: string
            description: Lets its holder change the party's games.
    Out:
      type: string
      description: The dart that must finish a leg. `double` is the default, and `master` is a double or a treble.
      enum:
      - straight
      - double
      - master
    PartyEdit:
      type: object
      description: At least one of `lane`, `pair`, `closed` and `max_games`.
      properties:
        lane:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 1
        pair:
          type:
          - boolean
          - 'null'
          description: Whether the party has the next lane too.
        closed:
          type:
          - boolean
          - 'null'
          description: '`true` ends the party and leaves its lane vacant. `false` puts it back as it was.'
        max_games:
          type:
          - integer
          - 'null'
          maximum: 20
          minimum: 1
          description: '`null` removes the limit.'
        replace:
          type:
          - boolean
          - 'null'
          description: Closes a party that still has the lane, in place of refusing.
        replacing:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'In place of `replace`: closes these parties if they are in the way, and no other.'
      additionalProperties: false
      examples:
      - max_games: 3
    PlayRequest:
      type: object
      required:
      - board
      - start
      properties:
        board:
          $ref: '#/components/schemas/Board'
        start:
          $ref: '#/components/schemas/Start'
      additionalProperties: false
      examples:
      - board:
        - - 0
          - 3
        - - 5
          - 0
        start:
          row: 0
          col: 0
          direction: right
    PlayedGame:
      type: object
      required:
      - score
      - start
      - end
      - path
      - path_truncated
      properties:
        score:
          type: integer
          format: int32
          minimum: 0
        start:
          $ref: '#/components/schemas/Start'
        end:
          $ref: '#/components/schemas/End'
        path:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: The first 25,000 steps, which is the whole path on any 100×100 board.
        path_truncated:
          type: boolean
    Player:
      allOf:
      - $ref: '#/components/schemas/PlayerDetails'
      - type: object
        required:
        - sheet
        properties:
          sheet:
            $ref: '#/components/schemas/Sheet'
    PlayerDetails:
      type: object
      required:
      - player
      - person
      - name
      - handicap
      - paused
      - total_with_handicap
      - series_total
      - rank
      properties:
        player:
          type: integer
          description: It never changes within a game.
          minimum: 0
        person:
          type: integer
          description: Their number in the party, which is the same in all of its games.
          minimum: 0
        name:
          type: string
        ref:
          type: string
          description: Shown only to a key.
        team:
          type: string
        blind:
          type: integer
          format: int32
          description: The fixed score of a player who is absent.
          minimum: 0
        vacant:
          type: boolean
          description: '`true` for a blind that stands for an empty place.'
        handicap:
          type: integer
          format: int32
          minimum: 0
        no_tap:
          type: integer
          format: int32
          description: 'If they bowl with it: this many pins or more with a rack''s first ball is a strike.'
          minimum: 0
        paused:
          type: boolean
        total_with_handicap:
          type: integer
          format: int32
          description: |-
            It is 0 for a player with no ball who is paused, or whose game is finished. A blind's is 0 only
            in a finished game in which nobody threw a ball.
          minimum: 0
        series_total:
          type: integer
          format: int32
          description: Adds the same person's figure from the party's earlier games, as they stand now.
          minimum: 0
        rank:
          type: integer
          description: |-
            By `total_with_handicap`, and ties share it. A blind comes after all the others, and so does
            a player with no ball who is paused or whose game is finished.
          minimum: 0
    PlayerEdit:
      type: object
      description: |-
        At least one of these. `null` clears `ref`, `team`, `blind` and `no_tap`. The last three cannot
        change once the player has a ball on the sheet.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
        handicap:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
        paused:
          type:
          - boolean
          - 'null'
          description: A paused player's turns are passed over.
        position:
          type:
          - integer
          - 'null'
          maximum: 12
          minimum: 1
          description: In the bowling order, from 1.
        ref:
          type:
          - string
          - 'null'
          minLength: 1
          description: Only a key may set it.
        team:
          type:
          - string
          - 'null'
          minLength: 1
        blind:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
        no_tap:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 7
        vacant:
          type:
          - boolean
          - 'null'
          description: Only a blind can be vacant, so clearing `blind` clears this too.
        all_games:
          type:
          - boolean
          - 'null'
          description: It is needed to change the `name` or `ref` of someone who is in another game too, and goes with no other field.
      additionalProperties: false
      examples:
      - handicap: 20
    PlayerSummary:
      allOf:
      - $ref: '#/components/schemas/PlayerDetails'
      - type: object
        required:
        - total
        - marks
        - complete
        properties:
          total:
            type: integer
            format: int32
            description: The sheet's total, or a blind's score.
            minimum: 0
          marks:
            type: string
          complete:
            type: boolean
    Problem:
      allOf:
      - $ref: '#/components/schemas/Location'
      - type: object
        required:
        - type
        - title
        - status
        - code
        - detail
        properties:
          type:
            type: string
            format: uri-reference
            description: Where this server explains the code. It is as stable as the code.
            example: /docs/problems#too_many_pins
          title:
            type: string
          status:
            type: integer
            format: int32
            minimum: 0
          code:
            $ref: '#/components/schemas/Code'
          detail:
            type: string
            description: 'For people: what is wrong and what would be right.'
          pointer:
            type: string
            description: The part of the request at fault, as a JSON pointer.
            example: '#/rolls/2'
      description: What is wrong, where, and what would be right.
    QrRequest:
      type: object
      required:
      - text
      properties:
        text:
          type: string
          description: Up to 512 bytes of UTF-8.
          maxLength: 512
          minLength: 1
      additionalProperties: false
      examples:
      - text: https://example.com
    QrSquares:
      type: object
      required:
      - rows
      properties:
        rows:
          type: array
          items:
            type: string
          description: |-
            From the top, with `1` for a dark square and `0` for a light one. Draw a light margin of
            four squares around them.
    Rate:
      type: object
      description: Each first ball is a chance of a strike. A leave is a chance of a spare if another ball follows it.
      required:
      - made
      - chances
      properties:
        made:
          type: integer
          format: int32
          minimum: 0
        chances:
          type: integer
          format: int32
          minimum: 0
    Roll:
      type: object
      required:
      - pins
      - mark
      properties:
        pins:
          type: integer
          format: int32
          description: What fell, and 0 for a foul.
          minimum: 0
        mark:
          type: string
          description: For a split, the bare count.
        foul:
          type: boolean
        gutter:
          type: boolean
        split:
          type: boolean
        standing:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The pins still up, if they were sent for a fair ball.
        streak:
          type: integer
          format: int32
          description: 'Strikes in a row: 2 is a double, 3 a turkey.'
          minimum: 0
    RollEntry:
      oneOf:
      - type: integer
        maximum: 10
        minimum: 0
        description: The pins knocked down, 0 to 10.
      - type: string
        description: One ball's mark, such as `X`, `/`, `F`, `7` or `(8)`.
      - $ref: '#/components/schemas/RollReport'
      description: One ball.
    RollReport:
      type: object
      description: A ball as a pinsetter reports it. Its fields must agree with each other and with the rack.
      properties:
        pins:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 0
          description: The pins knocked down.
        standing:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 10
            minimum: 1
          description: The pins still up after the ball, numbered 1 to 10. Gives the count and the split.
        foul:
          type:
          - boolean
          - 'null'
          description: Scores 0 and leaves the rack as it stood, whatever fell.
        gutter:
          type:
          - boolean
          - 'null'
        split:
          type:
          - boolean
          - 'null'
      additionalProperties: false
    ScoredLine:
      type: object
      required:
      - average
      - handicap
      - scores
      properties:
        bowler:
          type: string
          description: Their latest name.
        ref:
          type: string
        vacant:
          type: boolean
          description: '`true` for a line that has no `bowler`.'
        average:
          type: integer
          format: int32
          description: The one used that night.
          minimum: 0
        handicap:
          type: integer
          format: int32
          minimum: 0
        scores:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: |-
            Each game's pins without handicap, with absent and vacant scores filled in. It is `null`
            where the line was not in the lineup.
        counted:
          type: array
          items:
            type: boolean
          description: With `best_scores`, whether it counted for its side in each game.
    ScoredSide:
      type: object
      required:
      - team
      - points
      - totals
      - handicaps
      - lineup
      properties:
        team:
          type: string
        makeup:
          type: integer
          minimum: 0
        points:
          type: number
          format: double
          description: What it won, with any bonus.
        totals:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Each game's pins with handicap, or 0 for a forfeit.
        handicaps:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Its handicap in each game.
        lineup:
          type: array
          items:
            $ref: '#/components/schemas/ScoredLine'
    ScoredWeek:
      type: object
      required:
      - matches
      properties:
        matches:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/ScoredSide'
    Scoring:
      type: string
      description: |-
        `ten_pin` is the default. Under `current_frame` a strike is 30, a spare is 10 plus the
        frame's first ball, and there are no fill balls.
      enum:
      - ten_pin
      - current_frame
    SearchRequest:
      type: object
      required:
      - board
      properties:
        board:
          $ref: '#/components/schemas/Board'
      additionalProperties: false
      examples:
      - board:
        - - 0
          - 3
        - - 5
          - 0
    Series:
      type: object
      required:
      - party
      - complete
      - games
      - people
      - away
      - leaders
      - winners
      properties:
        party:
          type: string
        complete:
          type: boolean
          description: The party is closed, or has finished the last game that it may bowl.
        games:
          type: array
          items:
            $ref: '#/components/schemas/SeriesGame'
          description: Oldest first.
        people:
          type: array
          items:
            $ref: '#/components/schemas/SeriesPerson'
          description: In order of number. It leaves out those whose every row was removed, so it can have gaps.
        away:
          type: array
          items:
            $ref: '#/components/schemas/AwayPerson'
          description: Those who are not in the latest game, and can be brought in.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/SeriesTeam'
          description: In order of first appearance, if any player was in one.
        leaders:
          type: array
          items:
            type: integer
            minimum: 0
          description: The `person` numbers of those who are ahead so far. It is empty if nobody has thrown a ball.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: The `leaders`, once the series is complete.
        leading_teams:
          type: array
          items:
            type: string
          description: The names of those that are ahead so far, if every game that has a ball had the same two teams or more.
        winning_teams:
          type: array
          items:
            type: string
          description: The `leading_teams`, once the series is complete.
    SeriesGame:
      type: object
      required:
      - id
      - series_game
      - status
      - winners
      properties:
        id:
          type: string
        series_game:
          type: integer
          format: int32
          minimum: 0
        status:
          $ref: '#/components/schemas/Status'
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: As in the game's own answer, but as `person` numbers.
        winning_teams:
          type: array
          items:
            type: string
    SeriesPerson:
      type: object
      required:
      - person
      - name
      - handicap
      - total
      - total_with_handicap
      - rank
      - games
      properties:
        person:
          type: integer
          description: Their number in the party.
          minimum: 0
        name:
          type: string
          description: Their latest, as are their `team` and `handicap`.
        team:
          type: string
        handicap:
          type: integer
          format: int32
          minimum: 0
        ref:
          type: string
          description: Shown only to a key.
        vacant:
          type: boolean
          description: '`true` for an empty place in a team.'
        erased:
          type: boolean
          description: '`true` if their name was erased.'
        total:
          type: integer
          format: int32
          minimum: 0
        total_with_handicap:
          type: integer
          format: int32
          minimum: 0
        rank:
          type: integer
          description: |-
            By `total_with_handicap`, and ties share it. Anyone who was a blind in some game, or who sat
            out all of their games, comes after all the others.
          minimum: 0
        games:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/SeriesRow'
            - type: 'null'
          description: One for each of the series' games, which is `null` if they were not in it.
    SeriesRow:
      type: object
      required:
      - player
      - total
      - total_with_handicap
      properties:
        player:
          type: integer
          description: Their number in that game.
          minimum: 0
        total:
          type: integer
          format: int32
          description: It is 0 if the game added nothing to their series.
          minimum: 0
        total_with_handicap:
          type: integer
          format: int32
          minimum: 0
        blind:
          type: integer
          format: int32
          minimum: 0
        sat_out:
          type: boolean
          description: '`true` if they threw no ball, and are paused or the game is over.'
        unfinished:
          type: boolean
          description: '`true` if they began the game, and have balls left.'
        no_tap:
          type: integer
          format: int32
          minimum: 0
    SeriesTeam:
      type: object
      required:
      - name
      - total
      - total_with_handicap
      - rank
      - games
      properties:
        name:
          type: string
        total:
          type: integer
          format: int32
          minimum: 0
        total_with_handicap:
          type: integer
          format: int32
          minimum: 0
        rank:
          type: integer
          minimum: 0
        games:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: Its total with handicap in each game, which is `null` if it was not in that game.
    Sheet:
      type: object
      required:
      - rules
      - total
      - max_possible
      - complete
      - marks
      - next
      - frames
      - stats
      properties:
        rules:
          $ref: '#/components/schemas/Scoring'
        no_tap:
          type: integer
          format: int32
          minimum: 0
        total:
          type: integer
          format: int32
          description: Everything earned so far, in unfinished frames too.
          minimum: 0
        max_possible:
          type: integer
          format: int32
          description: The total if every remaining ball clears its rack.
          minimum: 0
        complete:
          type: boolean
        marks:
          type: string
          description: The standard form, which scores the same when sent back.
        next:
          oneOf:
          - $ref: '#/components/schemas/NextBall'
            description: '`null` once the game is complete.'
          - type: 'null'
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
          description: The frames begun.
        stats:
          $ref: '#/components/schemas/Stats'
    Start:
      type: object
      description: An empty cell, counted from 0, and the way the ball sets off.
      required:
      - row
      - col
      - direction
      properties:
        row:
          type: integer
          maximum: 999
          minimum: 0
        col:
          type: integer
          maximum: 999
          minimum: 0
        direction:
          $ref: '#/components/schemas/Direction'
      additionalProperties: false
    Stats:
      type: object
      description: Counts over every rack, the tenth frame's extra ones too.
      required:
      - strikes
      - spares
      - open_frames
      - splits
      - splits_converted
      - fouls
      - best_streak
      properties:
        strikes:
          type: integer
          format: int32
          minimum: 0
        spares:
          type: integer
          format: int32
          minimum: 0
        open_frames:
          type: integer
          format: int32
          minimum: 0
        splits:
          type: integer
          format: int32
          minimum: 0
        splits_converted:
          type: integer
          format: int32
          minimum: 0
        fouls:
          type: integer
          format: int32
          minimum: 0
        best_streak:
          type: integer
          format: int32
          minimum: 0
    StatsRequest:
      type: object
      required:
      - games
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameEntry'
          maxItems: 100000
        rules:
          oneOf:
          - $ref: '#/components/schemas/Scoring'
          - type: 'null'
        no_tap:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 7
          description: This many pins or more with a rack's first ball is a strike, in every game.
      additionalProperties: false
      examples:
      - games:
        - marks: X 7/ 9- X -8 8/ -6 X X X81
    Status:
      type: string
      enum:
      - in_progress
      - finished
    Step:
      type: object
      description: |-
        Something the ball met, with its direction and score afterwards. A wall is at the cell just
        outside the board.
      required:
      - row
      - col
      - hit
      - direction
      - score
      properties:
        row:
          type: integer
          format: int64
        col:
          type: integer
          format: int64
        hit:
          $ref: '#/components/schemas/Hit'
        to:
          $ref: '#/components/schemas/Cell'
          description: The other end of a wormhole.
        direction:
          $ref: '#/components/schemas/Direction'
        score:
          type: integer
          format: int32
          minimum: 0
    Substitute:
      type: object
      description: As an `Arrival`, but in the team of the player whom they replace.
      properties:
        person:
          type:
          - integer
          - 'null'
          maximum: 4240
          minimum: 1
        name:
          type:
          - string
          - 'null'
          minLength: 1
        ref:
          type:
          - string
          - 'null'
          minLength: 1
        handicap:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
        no_tap:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 7
          description: By default a newcomer has that of the player whom they replace. `null` means none.
        blind:
          type:
          - integer
          - 'null'
          maximum: 300
          minimum: 0
        vacant:
          type:
          - boolean
          - 'null'
        with_balls:
          type:
          - boolean
          - 'null'
          description: The substitute gets that player's balls, `no_tap` and `paused`, in this game only.
        swap_with:
          type:
          - integer
          - 'null'
          maximum: 4240
          minimum: 1
          description: 'In place of all the others: a teammate''s `person`, if the two bowled on each other''s lines.'
      additionalProperties: false
      examples:
      - name: Tom
    Summaries:
      type: object
      required:
      - games
      - next_cursor
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Summary'
        unreadable:
          type: array
          items:
            type: string
          description: The ids of any games that are left out because this release cannot read them.
        next_cursor:
          type:
          - string
          - 'null'
          description: '`null` on the last page.'
    Summary:
      allOf:
      - $ref: '#/components/schemas/GameDetails'
      - type: object
        required:
        - players
        properties:
          players:
            type: array
            items:
              $ref: '#/components/schemas/PlayerSummary'
            description: In bowling order.
      description: A game whose players have a few figures in place of their sheets.
    Team:
      type: object
      required:
      - name
      - total
      - total_with_handicap
      - series_total
      - rank
      - series_rank
      properties:
        name:
          type: string
        total:
          type: integer
          format: int32
          minimum: 0
        total_with_handicap:
          type: integer
          format: int32
          minimum: 0
        series_total:
          type: integer
          format: int32
          description: Adds its totals with handicap in the party's earlier games.
          minimum: 0
        rank:
          type: integer
          minimum: 0
        series_rank:
          type: integer
          description: By `series_total`.
          minimum: 0
    Throw:
      type: object
      required:
      - throw
      - points
      - zone
      - award
      - base
      - multiplier
      - score
      - running_total
      properties:
        throw:
          type: integer
          minimum: 0
        points:
          type: integer
          format: int32
          minimum: 0
        zone:
          $ref: '#/components/schemas/Zone'
        award:
          oneOf:
          - $ref: '#/components/schemas/Award'
          - type: 'null'
        base:
          type: integer
          format: int32
          description: The points to the power of the zone.
        multiplier:
          type: integer
          format: int32
          description: From its own award, and from a star on the next throw.
        score:
          type: integer
          format: int32
        running_total:
          type: integer
          format: int32
    TieBreak:
      type: string
      description: 'What orders teams that are level on points: `pins_with_handicap` by default.'
      enum:
      - pins_with_handicap
      - pins
      - head_to_head
      - none
    Token:
      type: object
      required:
      - token
      properties:
        token:
          type: string
    UnbowledGame:
      type: string
      description: '`absent` scores the bowler''s absent score. `vacant` is for a vacant line.'
      enum:
      - absent
      - vacant
    Up:
      allOf:
      - $ref: '#/components/schemas/NextBall'
      - type: object
        required:
        - player
        properties:
          player:
            type: integer
            minimum: 0
          lane:
            type: integer
            format: int32
            description: On a pair, the lane that the ball is due on.
            minimum: 0
    Vacancy:
      type: object
      required:
      - lane
      properties:
        lane:
          type: integer
          format: int32
          minimum: 0
        moved_to:
          type: integer
          format: int32
          description: Where the lane's last party was moved to, while it is still there.
          minimum: 0
    VisitEntry:
      oneOf:
      - $ref: '#/components/schemas/Darts'
      - type: integer
        format: int64
        description: What three darts scored.
      - $ref: '#/components/schemas/VisitTotal'
      description: 'One turn: its darts, or in x01 its total.'
    VisitTotal:
      type: object
      description: The total of a finish or a bust, which may take fewer than three darts.
      required:
      - score
      properties:
        score:
          type: integer
          format: int64
        darts:
          type:
          - integer
          - 'null'
          maximum: 3
          minimum: 1
          description: 3 by default.
      additionalProperties: false
    X01Match:
      type: object
      required:
      - complete
      - winner
      - next
      - players
      - legs
      properties:
        complete:
          type: boolean
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
        next:
          oneOf:
          - $ref: '#/components/schemas/X01Turn'
            description: '`null` once the match is complete.'
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/X01Player'
        legs:
          type: array
          items:
            $ref: '#/components/schemas/Leg'
    X01Player:
      type: object
      required:
      - player
      - name
      - remaining
      - legs_won
      - darts
      - average
      - first_nine_average
      - visits_100_plus
      - visits_140_plus
      - visits_180
      - highest_finish
      - best_leg
      properties:
        player:
          type: integer
          minimum: 0
        name:
          type: string
        remaining:
          type: integer
          format: int32
          description: In the last leg.
          minimum: 0
        legs_won:
          type: integer
          format: int32
          minimum: 0
        darts:
          type: integer
          format: int32
          description: Thrown in the match, busts included.
          minimum: 0
        average:
          type:
          - number
          - 'null'
          format: double
          description: Points for three darts, to two decimals. It is `null` before a dart is thrown.
        first_nine_average:
          type:
          - number
          - 'null'
          format: double
          description: The same over the first three visits of each leg.
        visits_100_plus:
          type: integer
          description: Visits that scored 100 to 139.
          minimum: 0
        visits_140_plus:
          type: integer
          description: Visits that scored 140 to 179.
          minimum: 0
        visits_180:
          type: integer
          minimum: 0
        highest_finish:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        best_leg:
          type:
          - integer
          - 'null'
          format: int32
          description: The fewest darts in a leg that they won.
          minimum: 0
    X01Request:
      type: object
      description: Exactly one of `darts` and `visits`.
      properties:
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Their names, in throwing order. By default there is one, `Player 1`.
          maxItems: 12
          minItems: 1
        start:
          type:
          - integer
          - 'null'
          maximum: 1001
          minimum: 2
          description: 501 by default.
        in:
          oneOf:
          - $ref: '#/components/schemas/In'
          - type: 'null'
        out:
          oneOf:
          - $ref: '#/components/schemas/Out'
          - type: 'null'
        legs:
          type:
          - integer
          - 'null'
          maximum: 99
          minimum: 1
          description: 'How many win the match: 1 by default.'
        starters:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 12
            minimum: 1
          description: |-
            The number of the player who throws first in each leg. Past the end of the list, the first
            throw passes to the next player.
        darts:
          oneOf:
          - $ref: '#/components/schemas/Darts'
            description: The turn passes after three darts, a bust or a win.
          - type: 'null'
        visits:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/VisitEntry'
          description: One entry for each turn. Only the last may be cut short without a bust or a win.
      additionalProperties: false
      examples:
      - darts: T20 5 D16
    X01Turn:
      type: object
      required:
      - player
      - dart
      - remaining
      - is_in
      - checkout
      properties:
        player:
          type: integer
          minimum: 0
        dart:
          type: integer
          format: int32
          description: Within the visit, from 1.
          minimum: 0
        remaining:
          type: integer
          format: int32
          minimum: 0
        is_in:
          type: boolean
          description: '`false` while the player has yet to hit the double that lets them score.'
        checkout:
          type:
          - array
          - 'null'
          items:
            type: string
          description: A way to finish with the darts left in this visit, or `null` if there is none.
    X01Visit:
      type: object
      required:
      - player
      - darts
      - dart_count
      - score
      - bust
      - remaining
      properties:
        player:
          type: integer
          minimum: 0
        darts:
          type:
          - array
          - 'null'
          items:
            type: string
          description: In standard form, or `null` if the visit was sent as a total.
        dart_count:
          type: integer
          format: int32
          minimum: 0
        score:
          type: integer
          format: int32
          description: 0 for a bust.
          minimum: 0
        bust:
          type: boolean
        remaining:
          type: integer
          format: int32
          minimum: 0
    Zone:
      type: string
      description: Raises the points to the power 1, 2 or 3.
      enum:
      - single
      - double
      - triple
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: '`ALLEY_API_KEY`, or `ALLEY_STAFF_KEY` where that is enough.'
    token:
      type: http
      scheme: bearer
      description: A game's token, its lane's, or for a roll its lane's sensor token.
tags:
- name: bowling
  description: Ten-pin, current-frame and no-tap scoring.
- name: pinball
  description: The best start on a board of blocks, wormholes and black holes.
- name: darts
  description: x01, cricket, and the game from Kakao's puzzle.
- name: live
  description: Games that are bowled ball by ball, stored and watched. On when `ALLEY_API_KEY` is set.
- name: operations
  description: Probes and metrics.
