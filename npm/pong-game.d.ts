// Importing the package defines <pong-game>. It exports types only.

export type PongRules = "classic" | "redux" | "rugby" | "super" | "ts2068" | "wall";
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

export type PongSide = "left" | "right";

export interface PongState extends Required<PongPosition> {
  rules: PongRules;
  phase: "waiting" | "rally" | "finished";
  paused: boolean;
  winner: PongSide | null;
  /** The ticks of this match. They pass only while something moves. */
  tick: number;
  /** In this rally. */
  returns: number;
  field: { width: number; height: number };
  /** Only in Rugby. */
  spin?: number;
  /** Only in Rugby: what this rally is worth. */
  multiplier?: number;
  /** Only in Rugby, and null in an endless match. */
  secondsLeft?: number | null;
}

/** A bounce: the ball's centre, and the surface's normal. */
export interface PongContact {
  kind: "wall" | "return" | "paddle-end" | "target";
  /** Null for a wall. */
  side: PongSide | null;
  tick: number;
  x: number;
  y: number;
  nx: number;
  ny: number;
}

/** Asked once a tick. Returns a number from -1 (up) to 1. */
export type PongBot = (state: PongState) => number;

export interface PongBots {
  readonly left?: PongBot | null;
  readonly right?: PongBot | null;
}

export interface PongEvents {
  "pong-serve": CustomEvent<PongState>;
  "pong-contact": CustomEvent<PongContact>;
  "pong-point": CustomEvent<PongState>;
  "pong-finish": CustomEvent<PongState>;
  "pong-pause": CustomEvent<PongState>;
  "pong-resume": CustomEvent<PongState>;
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
  /** 0.25–1. */
  pace?: number | `${number}`;
  orientation?: PongOrientation;
  /** For a page that is all game: keys work while nothing has focus. */
  "page-keys"?: boolean;
}

/** No method moves focus. After awaiting any of them, `state` is current. */
export interface PongGame extends HTMLElement {
  /** Resolves when the game can be played, and rejects where it cannot start. */
  readonly ready: Promise<void>;
  /** Null until `ready` resolves. */
  readonly state: PongState | null;
  /** Replacements for the texts that the game shows or speaks, by key. */
  get strings(): Record<string, string>;
  set strings(objectOrJson: Record<string, string> | string | null | undefined);
  /** Players of your own, each in place of a person. */
  get bots(): PongBots;
  set bots(bots: PongBots | null | undefined);
  // These reflect the attributes.
  rules: PongRules;
  left: PongPlayer;
  right: PongPlayer;
  winScore: number | "endless" | null;
  ballSpeed: number;
  paddleSize: number;
  /** Text, if a number cannot hold it. */
  seed: number | string | null;
  leftName: string;
  rightName: string;
  pace: number;
  orientation: PongOrientation;
  pageKeys: boolean;
  serve(): Promise<void>;
  pause(): Promise<void>;
  resume(): Promise<void>;
  reset(): Promise<void>;
  /** Sets up a position, or brings back a `state`. One that cannot be played rejects with a `RangeError` and changes nothing. */
  load(position?: PongPosition | PongState): Promise<void>;
  /** Runs ticks of 1/60 s at once, and leaves the game paused. */
  step(ticks?: number, directions?: { left?: PongDirection; right?: PongDirection }): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "pong-game": PongGame;
  }

  interface GlobalEventHandlersEventMap extends PongEvents {}
}
