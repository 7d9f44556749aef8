// Importing the package defines <pong-game>. It exports types only.

export type PongRules = "classic" | "redux" | "rugby" | "super" | "ts2068";
export type PongPlayer = "human" | "easy" | "medium" | "hard";
/** Upright has the left paddle at the bottom. `state` never changes with it. */
export type PongOrientation = "sideways" | "upright";
/** Up, still or down. */
export type PongDirection = -1 | 0 | 1;

/** In logical units and units a second (cells for `ts2068`). y grows downward. */
export interface PongBall {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface PongPosition {
  score?: readonly [left: number, right: number];
  /** With a ball, the game becomes a paused rally. */
  ball?: PongBall;
  paddles?: readonly [leftTop: number, rightTop: number];
}

export interface PongState extends Required<PongPosition> {
  rules: PongRules;
  phase: "waiting" | "rally" | "finished";
  paused: boolean;
  winner: "left" | "right" | null;
}

export interface PongAttributes {
  rules?: PongRules;
  left?: PongPlayer;
  right?: PongPlayer;
  /** 1–999. */
  "win-score"?: number | `${number}` | "endless";
  /** 0.5–2. */
  "ball-speed"?: number | `${number}`;
  /** 0.5–1.5. */
  "paddle-size"?: number | `${number}`;
  /** A whole number. Without it each match differs. */
  seed?: number | `${number}`;
  "left-name"?: string;
  "right-name"?: string;
  orientation?: PongOrientation;
}

/** No method moves focus. After awaiting any of them, `state` is current. */
export interface PongGame extends HTMLElement {
  /** Resolves when the game can be played, and rejects where WebAssembly is blocked. */
  readonly ready: Promise<void>;
  /** Null until `ready` resolves. */
  readonly state: PongState | null;
  /** Replacements for the texts that the game shows or speaks, by key. */
  strings: Record<string, string>;
  /** Reflects the attribute. */
  orientation: PongOrientation;
  serve(): Promise<void>;
  pause(): Promise<void>;
  resume(): Promise<void>;
  reset(): Promise<void>;
  /** Sets up a position. One that cannot be played rejects with a `RangeError` and changes nothing. */
  load(position?: PongPosition): Promise<void>;
  /** Runs ticks of 1/60 s at once, and leaves the game paused. */
  step(ticks?: number, directions?: { left?: PongDirection; right?: PongDirection }): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "pong-game": PongGame;
  }

  interface GlobalEventHandlersEventMap {
    "pong-point": CustomEvent<PongState>;
    "pong-finish": CustomEvent<PongState>;
  }
}
