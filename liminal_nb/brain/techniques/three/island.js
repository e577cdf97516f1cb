// Island: low-poly peaks that rise from a still sea, on a slow turntable.
// tags: island, mountains, terrain, landscape, low poly, hills, planet, world, rocks, crystal, nature, sea

const speed = 1.0; // 0.2..3
const count = 26; // 12..70
const size = 1.0; // 0.5..1.6
const ground = "#f6ebd2";
const night = "#1b1033";
const shade = "#54307c";
const body = "#e06f34";
const glow = "#fbb36b";
const paper = "#fff1dc";

// +scene

const land = new THREE.PlaneGeometry(4, 4, count, count).rotateX(-Math.PI / 2);
const waves = Array.from({ length: 7 }, (_, i) => [2.2 * 1.35 ** i, Math.random() * 6.3, Math.random() * 6.3]);
const places = land.attributes.position;
for (let i = 0; i < places.count; i++) {
  const [x, z] = [places.getX(i), places.getZ(i)];
  const rough = waves.reduce((sum, [pitch, turn, phase]) => sum + Math.sin(pitch * (x * Math.cos(turn) + z * Math.sin(turn)) + phase) / pitch, 0);
  const out = Math.min(Math.hypot(x, z) / 1.85, 1);
  const inward = Math.min(1, 1.85 / Math.hypot(x, z));
  places.setXYZ(i, x * inward, (1 - out * out) ** 2 * (1.25 + 0.45 * rough) * size - 0.1, z * inward);
}

// Each face takes one colour, by its height.
const faces = land.toNonIndexed();
const bands = [glow, body, body, shade, shade, paper].map((ink) => new THREE.Color(ink));
const colours = [];
for (let i = 0; i < faces.attributes.position.count; i += 3) {
  const high = faces.attributes.position.getY(i) / size + Math.random() * 0.1;
  const { r, g, b } = bands[Math.max(0, Math.min(5, Math.floor(high * 4.8)))];
  colours.push(r, g, b, r, g, b, r, g, b);
}
faces.setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
scene.add(new THREE.Mesh(faces, new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true })));
const sea = new THREE.CylinderGeometry(2.1, 2, 0.3, 64).translate(0, -0.15, 0);
scene.add(new THREE.Mesh(sea, [night, shade, night].map((color) => new THREE.MeshLambertMaterial({ color }))));

renderer.setAnimationLoop((ms) => {
  camera.position.setFromSphericalCoords(10.5, 1.1, (ms / 1000) * 0.12 * speed);
  camera.lookAt(0, 0.2, 0);
  renderer.render(scene, camera);
});
