const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
document.body.appendChild(renderer.domElement);

const scene = new THREE.Scene();
scene.background = new THREE.Color(ground);
const camera = new THREE.PerspectiveCamera(26, innerWidth / innerHeight, 1, 50);
camera.zoom = Math.min(1, camera.aspect);
camera.updateProjectionMatrix();
const sun = new THREE.DirectionalLight("#ffffff", 2.3);
sun.position.set(3, 6, 3);
scene.add(sun, new THREE.AmbientLight("#ffffff", 0.9));
