// The parts of openapi.yaml that the page uses.

export type Entry = number | string | Partial<Omit<Roll, "mark" | "streak">>;

export interface Roll {
  pins: number;
  mark: string;
  foul?: boolean;
  gutter?: boolean;
  split?: boolean;
  standing?: number[];
  streak?: number;
}

export interface Frame {
  frame: number;
  rolls: Roll[];
  running_total: number | null;
}

export interface Next {
  frame: number;
  ball: number;
  pins_standing: number;
  new_rack: boolean;
  standing?: number[];
}

export interface Sheet {
  total: number;
  max_possible: number;
  marks: string;
  no_tap?: number;
  next: Next | null;
  frames: Frame[];
}

export interface Player {
  player: number;
  name: string;
  handicap: number;
  paused: boolean;
  total_with_handicap: number;
  series_total: number;
  rank: number;
  sheet: Sheet;
}

export interface Pair {
  id: string;
  token: string;
}

export interface Game {
  id: string;
  version: number;
  lane: number | null;
  status: "in_progress" | "finished";
  series_game: number;
  next_game?: string;
  up: (Next & { player: number }) | null;
  last_change: { kind: string; player?: number };
  players: Player[];
}

export interface Spot {
  row: number;
  col: number;
}

export interface Play {
  start: (Spot & { direction: string }) | null;
  end: "returned" | "black_hole" | null;
  path: (Spot & { hit: string; to?: Spot; score: number })[];
  path_truncated: boolean;
  max_score?: number;
  score?: number;
}

export interface Throw {
  points: number;
  zone: "single" | "double" | "triple";
  award: "star" | "oops" | null;
  base: number;
  multiplier: number;
  score: number;
  running_total: number;
}

export interface Darts {
  total: number;
  complete: boolean;
  throws: Throw[];
}

export interface Problem {
  status: number;
  code: string;
  detail: string;
  pointer?: string;
  position?: number;
}

export type Answer<T> = { ok: true; value: T } | { ok: false; problem: Problem };
