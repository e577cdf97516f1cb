// Stardust: a disc of glowing points that winds into spiral arms.
// tags: galaxy, particles, stars, space, dust, nebula, cosmos, vortex, fireflies, swarm, snow, sparks

const speed = 1.0; // 0.2..3
const count = 22000; // 2000..60000
const size = 1.0; // 0.5..2
const ground = "#0b1026";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";

// +scene

const arms = 2 + Math.floor(Math.random() * 3);
const stops = [accent, strong, body, body, faint].map((ink) => new THREE.Color(ink));
const scatter = (reach) => (Math.random() + Math.random() + Math.random() - 1.5) * reach;
const [places, colours] = [[], []];
for (let i = 0; i < count; i++) {
  const out = Math.random() ** 1.3;
  const angle = ((i % arms) / arms) * Math.PI * 2 + out * 5.5;
  const loose = i % 4 ? 0.1 + 0.22 * out : 0.7 * out + 0.2;
  places.push(Math.cos(angle) * out * 2.4 + scatter(loose), scatter(0.12), Math.sin(angle) * out * 2.4 + scatter(loose));
  const step = out * 3.99;
  colours.push(...stops[Math.floor(step)].clone().lerp(stops[Math.floor(step) + 1], step % 1));
}
const cloud = new THREE.BufferGeometry();
cloud.setAttribute("position", new THREE.Float32BufferAttribute(places, 3));
cloud.setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
const look = { size: 0.06 * size, vertexColors: true, transparent: true, opacity: 0.8, depthWrite: false };
const stars = new THREE.Points(cloud, new THREE.PointsMaterial(look));
scene.add(stars);
camera.position.set(0, 7.5, 8);
camera.up.set(0.4, 1, 0);
camera.lookAt(0, 0, 0);

renderer.setAnimationLoop((ms) => {
  stars.rotation.y = (ms / 1000) * 0.14 * speed;
  renderer.render(scene, camera);
});
