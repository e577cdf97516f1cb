// Pins: a field of columns that a slow wave passes through.
// tags: waves, field, grid, city, blocks, cubes, columns, ripple, ocean, pulse

const speed = 1.0; // 0.2..3
const count = 22; // 8..48
const ground = "#10142a";
const shade = "#2b3a7a";
const body = "#d9586a";
const glow = "#f8c98f";

// +scene

const side = 2 / count;
const box = new THREE.BoxGeometry(side * 0.82, 1, side * 0.82).translate(0, 0.5, 0);
const pins = new THREE.InstancedMesh(box, new THREE.MeshLambertMaterial(), count * count);
scene.add(pins);

const [low, middle, high] = [shade, body, glow].map((ink) => new THREE.Color(ink));
const centre = new THREE.Vector2(Math.random() - 0.5, Math.random() - 0.5);
const [place, ink] = [new THREE.Matrix4(), new THREE.Color()];

renderer.setAnimationLoop((ms) => {
  const time = (ms / 1000) * speed;
  for (let i = 0; i < count * count; i++) {
    const x = ((i % count) + 0.5) * side - 1;
    const z = (Math.floor(i / count) + 0.5) * side - 1;
    const distance = Math.hypot(x - centre.x, z - centre.y);
    const lift = (0.5 + 0.5 * Math.cos(distance * 7 - time * 1.4)) * Math.exp(-distance * 0.6);
    pins.setMatrixAt(i, place.makeScale(1, 0.08 + lift * 0.7, 1).setPosition(x, 0, z));
    ink.lerpColors(low, middle, Math.min(1, lift * 2)).lerp(high, Math.max(0, lift * 2 - 1));
    pins.setColorAt(i, ink);
  }
  pins.instanceMatrix.needsUpdate = pins.instanceColor.needsUpdate = true;
  camera.position.setFromSphericalCoords(7, 0.95, 0.7 + time * 0.04);
  camera.lookAt(0, 0.15, 0);
  renderer.render(scene, camera);
});
