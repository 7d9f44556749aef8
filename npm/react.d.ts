// `import "yew-pong/react"` defines <pong-game>, and types it for React 19's JSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { PongAttributes, PongGame, PongState } from "./pong-game.js";

interface PongProps extends DetailedHTMLProps<HTMLAttributes<PongGame>, PongGame>, PongAttributes {
  strings?: PongGame["strings"];
  "onpong-point"?: (event: CustomEvent<PongState>) => void;
  "onpong-finish"?: (event: CustomEvent<PongState>) => void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "pong-game": PongProps;
    }
  }
}
