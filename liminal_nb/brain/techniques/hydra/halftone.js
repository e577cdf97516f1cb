// Halftone: a screen of dots that swell as a wave passes under them.
// tags: dots, grid, halftone, pixels, geometric, glitch, techno, pulse, retro, op art, digital, beat, circles

const waveSpeed = 1.0; // 0.2..3
const count = 26; // 8..70
const size = 1.0; // 0.4..2.5
const seed = 7.0; // 0..100
const night = '#0c0420';
const shade = '#431487';
const body = '#f0289c';
const glow = '#ff9ad5';

// +flat
const columns = Math.round((count * width) / height);
const wave = () =>
  noise(2.2 / size, 0.18 * waveSpeed)
    .rotate(seed)
    .color(0.6, 0.6, 0.6)
    .brightness(() => 0.42 + 0.2 * a.fft[0])
    .pixelate(columns, count);
// Each cell is a cone, so a higher wave uncovers a wider dot.
const dots = () => shape(60, 0, 1.1).repeat(columns, count).mult(wave());

flat(night)
  .layer(flat(shade).mask(dots().thresh(0.05, 0.02)))
  .layer(flat(body).mask(dots().thresh(0.3, 0.03)))
  .layer(flat(glow).mask(dots().thresh(() => 0.62 - 0.1 * a.fft[3], 0.03)))
  .out();
