// Strata: soft layers of colour that roll past each other.
// tags: waves, liquid, clouds, ocean, smoke, lava, water, flow, landscape, sunset, ambient, lofi, dreamy, fire

const flowSpeed = 1.0; // 0.2..3
const count = 5; // 2..12
const size = 1.0; // 0.4..2.5
const seed = 7.0; // 0..100
const night = '#06172e';
const shade = '#10467a';
const body = '#1b8fbf';
const glow = '#8adfdc';
const accent = '#ffb38a';

// +flat
const layers = () =>
  osc(count * 2.4, 0.02 * flowSpeed)
    .rotate(1.3 + 0.5 * Math.sin(seed))
    .modulate(noise(1.7 / size, 0.05 * flowSpeed).rotate(seed), () => 0.2 + 0.05 * a.fft[0]);

flat(night)
  .layer(flat(shade).mask(layers().thresh(0.14, 0.13)))
  .layer(flat(body).mask(layers().thresh(0.58, 0.2)))
  .layer(flat(glow).mask(layers().thresh(() => 0.9 - 0.1 * a.fft[1], 0.02)))
  .layer(flat(accent).mask(layers().thresh(() => 0.99 - 0.03 * a.fft[3], 0.004)))
  .out();
