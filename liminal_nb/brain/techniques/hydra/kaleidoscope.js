// Kaleidoscope: bands of light, bent by noise and mirrored about the centre.
// tags: kaleidoscope, mandala, psychedelic, hypnotic, flower, rings, symmetry, pattern, trance, arpeggios

const spinSpeed = 1.0; // 0.2..3
const count = 7; // 3..14
const size = 1.0; // 0.4..2.5
const seed = 7.0; // 0..100
const night = '#150f2b';
const shade = '#4b2a75';
const body = '#c2417f';
const glow = '#f9c784';

// +flat
const bands = () =>
  osc(34 / size, -0.03 * spinSpeed)
    .modulate(noise(4.5 / size, 0.06 * spinSpeed).rotate(seed), () => 0.16 + 0.04 * a.fft[2])
    .kaleid(count)
    .scale(() => 1 + 0.14 * a.fft[0], height / width, 1);

flat(shade)
  .layer(flat(body).mask(bands().thresh(0.5, 0.3)))
  .layer(flat(glow).mask(bands().thresh(() => 0.94 - 0.1 * a.fft[3], 0.07)))
  .layer(flat(night).mask(shape(99, 0.55, 0.7).invert()))
  .out();
