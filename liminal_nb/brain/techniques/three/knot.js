// Knot: a bundle of glossy threads, tied in a knot that turns.
// tags: knot, sculpture, torus, ribbons, abstract, loop, threads, spiral, rings, tubes, twist, flow

const speed = 1.0; // 0.2..3
const count = 7; // 2..14
const size = 1.0; // 0.6..1.3
const ground = "#0b1026";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";

// +scene

camera.position.z = 11;
const [around, through] = [[2, 3], [3, 2], [2, 5], [3, 4]][Math.floor(Math.random() * 4)];
class Knot extends THREE.Curve {
  getPoint(t) {
    const [u, v] = [around, through].map((turns) => t * Math.PI * 2 * turns);
    const out = 1.3 + 0.55 * Math.cos(v);
    return new THREE.Vector3(out * Math.cos(u), out * Math.sin(u), 0.7 * Math.sin(v));
  }
}

const knot = new THREE.Group();
const { normals, binormals } = new Knot().computeFrenetFrames(200, true);
for (let thread = 0; thread < count; thread++) {
  const points = new Knot().getSpacedPoints(200).slice(1).map((point, i) => {
    const turn = Math.PI * 2 * (thread / count + (3 * i) / 200);
    return point.addScaledVector(normals[i + 1], 0.19 * Math.cos(turn)).addScaledVector(binormals[i + 1], 0.19 * Math.sin(turn));
  });
  const tube = new THREE.TubeGeometry(new THREE.CatmullRomCurve3(points, true), 260, Math.min(0.52 / count, 0.12), 7, true);
  const color = [accent, body, strong, body, faint, body, strong][thread % 7];
  knot.add(new THREE.Mesh(tube, new THREE.MeshPhongMaterial({ color, shininess: 70 })));
}
knot.scale.setScalar(size);
scene.add(knot);

renderer.setAnimationLoop((ms) => {
  const time = (ms / 1000) * speed;
  knot.rotation.set(0.4 * Math.sin(time * 0.3), 0.4 * Math.cos(time * 0.23), time * 0.12);
  renderer.render(scene, camera);
});
