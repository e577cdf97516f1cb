var scene = new THREE.Scene();
var camera = new THREE.PerspectiveCamera(55, window.innerWidth / window.innerHeight, 0.1, 100);
camera.position.set(0, 4, 6);
camera.lookAt(0, -0.5, 0);

var renderer = new THREE.WebGLRenderer();
renderer.setSize(window.innerWidth, window.innerHeight);
renderer.setClearColor(0x04030c);
document.body.appendChild(renderer.domElement);

var positions = [], colors = [];
var core = new THREE.Color('#ffb46b'), rim = new THREE.Color('#3d5bff');
function scatter(r) { return Math.pow(Math.random() * 2 - 1, 3) * (0.25 + r * 0.12); }

for (var i = 0; i < 20000; i++) {
  var r = Math.random() * 5;
  var a = (i % 4) * Math.PI / 2 + r * 1.1;
  positions.push(Math.cos(a) * r + scatter(r), scatter(r) * 0.5, Math.sin(a) * r + scatter(r));
  var c = core.clone().lerp(rim, r / 5);
  colors.push(c.r, c.g, c.b);
}

var geometry = new THREE.BufferGeometry();
geometry.setAttribute('position', new THREE.Float32BufferAttribute(positions, 3));
geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
var galaxy = new THREE.Points(geometry, new THREE.PointsMaterial({
  size: 0.03, vertexColors: true, blending: THREE.AdditiveBlending, depthWrite: false, transparent: true
}));
scene.add(galaxy);

function animate() {
  requestAnimationFrame(animate);
  galaxy.rotation.y += 0.002;
  renderer.render(scene, camera);
}
animate();
