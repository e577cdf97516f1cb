// Kaleidoscope: bands of light, bent by noise and mirrored about the centre.
// tags: kaleidoscope, mandala, psychedelic, hypnotic, flower, waves, liquid, rings, pattern

const spinSpeed = 1.0; // 0.2..3
const count = 7; // 3..14
const scale = 1.0; // 0.4..2.5
const seed = 7.0; // 0..100
const night = "#150f2b";
const body = "#c2417f";
const glow = "#f9c784";

const flat = (hex) => solid(...[1, 3, 5].map((i) => parseInt(hex.substr(i, 2), 16) / 255));
const bands = () =>
  osc(26 / scale, -0.03 * spinSpeed)
    .modulate(noise(3 / scale, 0.06 * spinSpeed).scroll(seed / 100, 0), 0.16)
    .kaleid(count)
    .scale(1, height / width, 1);

flat(night)
  .layer(flat(body).mask(bands().thresh(0.5, 0.4)))
  .layer(flat(glow).mask(bands().thresh(0.94, 0.07)))
  .mask(shape(99, 0.55, 0.7))
  .out();
