import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import type { PongState } from "yew-pong";
import "yew-pong/react";

function App() {
  const [state, setState] = useState<PongState>();
  return (
    <>
      <p>React heard {state?.score.join(" to ") ?? "nothing"}</p>
      <pong-game win-score={3} strings={{ reset: "Again" }} onpong-point={(event) => setState(event.detail)} />
    </>
  );
}

/** Never called: it only has to pass the type checker. */
export async function declarations() {
  const game = document.createElement("pong-game");
  await game.load({ score: [4, 2] });
  document.addEventListener("pong-finish", (event) => event.detail.winner?.toUpperCase());
  // @ts-expect-error A direction is -1, 0 or 1.
  await game.step(1, { left: 2 });
  // @ts-expect-error There is no such game.
  return <pong-game rules="tennis" />;
}

createRoot(document.querySelector("main")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
