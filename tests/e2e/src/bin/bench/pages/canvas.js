// The usual canvas Pong: it clears and redraws in every frame. `?720x432` sets its size.
(() => {
  const [width, height] = location.search.slice(1).split("x").map(Number);
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  canvas.style.width = `${width}px`;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);

  const RADIUS = 10;
  const PADDLE = { width: 18, height: 108, margin: 28 };
  const ball = { x: width / 2, y: height / 2, vx: 216, vy: 144 };
  const tops = [height / 2, height / 2];

  /** @param {number} seconds */
  function move(seconds) {
    const face = PADDLE.margin + PADDLE.width + RADIUS;
    ball.x += ball.vx * seconds;
    ball.y += ball.vy * seconds;
    if (ball.vx < 0 ? ball.x < face : ball.x > width - face) ball.vx *= -1;
    if (ball.vy < 0 ? ball.y < RADIUS : ball.y > height - RADIUS) ball.vy *= -1;
    tops[Number(ball.vx > 0)] = ball.y - PADDLE.height / 2;
  }

  function draw() {
    pen.fillStyle = "#171c2e";
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = "#f4f6fb";
    for (let y = 8; y < height; y += 32) pen.fillRect(width / 2 - 2, y, 4, 16);
    pen.fillRect(PADDLE.margin, tops[0], PADDLE.width, PADDLE.height);
    pen.fillRect(width - PADDLE.margin - PADDLE.width, tops[1], PADDLE.width, PADDLE.height);
    pen.beginPath();
    pen.arc(ball.x, ball.y, RADIUS, 0, 2 * Math.PI);
    pen.fill();
  }

  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    move(Math.min(now - last, 250) / 1000);
    last = now;
    draw();
    requestAnimationFrame(frame);
  });
})();
