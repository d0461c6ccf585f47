// The cost of a car's tick in wasm, beside Rapier's raycast vehicle. Both drive the cars of src/cli/benches/cars.c in
// the same circles on the same mesh, with a body that collides with the mesh but not with the other cars.
import RAPIER from "@dimforge/rapier3d-compat";
import { runTool } from "../support/tools.mjs";

const CELLS = 128;
const CELL = 2; // m
const SPREAD = 140; // m
const FASTEST = 14; // m/s
const STEERING = 0.1; // radians, which makes much the same circle
const [WARM_UP_TICKS, TICKS, ROUNDS] = [300, 1800, 4];
const MESH_GROUPS = 0x00010002;
const CAR_GROUPS = 0x00020001;

function addMesh(world) {
  const vertices = [];
  const indices = [];
  for (let i = 0; i <= CELLS; i++) {
    for (let j = 0; j <= CELLS; j++) {
      const [x, z] = [i * CELL, (j - CELLS / 2) * CELL];
      vertices.push(x, 0.25 * Math.sin(0.3 * x) * Math.cos(0.23 * z) + 0.04 * Math.sin(1.1 * x + 1.3 * z), z);
      const [here, next] = [i * (CELLS + 1) + j, (i + 1) * (CELLS + 1) + j];
      if (i < CELLS && j < CELLS) indices.push(here, here + 1, next + 1, here, next + 1, next);
    }
  }
  const mesh = RAPIER.ColliderDesc.trimesh(new Float32Array(vertices), new Uint32Array(indices));
  world.createCollider(mesh.setCollisionGroups(MESH_GROUPS));
}

function addCar(world, index, count) {
  const columns = Math.ceil(Math.sqrt(count));
  const place = (step) => ((step + 0.5) / columns - 0.5) * SPREAD;
  const start = [(CELLS * CELL) / 2 + place(Math.floor(index / columns)), 1, place(index % columns)];
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(...start));
  world.createCollider(RAPIER.ColliderDesc.cuboid(1.9, 0.35, 1).setMass(1500).setCollisionGroups(CAR_GROUPS), body);
  const car = world.createVehicleController(body);
  for (let wheel = 0; wheel < 4; wheel++) {
    const mount = { x: wheel < 2 ? 1.35 : -1.35, y: 0, z: wheel % 2 ? 0.86 : -0.86 };
    car.addWheel(mount, { x: 0, y: -1, z: 0 }, { x: 0, y: 0, z: 1 }, 0.3, 0.38);
    car.setWheelSuspensionStiffness(wheel, 22);
    car.setWheelSuspensionCompression(wheel, 2.6);
    car.setWheelSuspensionRelaxation(wheel, 2.6);
    car.setWheelMaxSuspensionForce(wheel, 40000);
    car.setWheelFrictionSlip(wheel, 1);
    if (wheel < 2) car.setWheelSteering(wheel, index % 2 ? -STEERING : STEERING);
  }
  return { car, force: 0 };
}

function driveRapier(world, cars, ticks) {
  let controllerNs = 0n;
  for (let tick = 0; tick < ticks; tick++) {
    for (const entry of cars) {
      const force = entry.car.currentVehicleSpeed() < FASTEST ? 7300 / 2 / 4 : 0;
      for (let wheel = 0; wheel < 4 && force !== entry.force; wheel++) entry.car.setWheelEngineForce(wheel, force);
      entry.force = force;
    }
    const start = process.hrtime.bigint();
    for (const { car } of cars) car.updateVehicle(1 / 60, undefined, CAR_GROUPS);
    controllerNs += process.hrtime.bigint() - start;
    world.step();
  }
  return Number(controllerNs);
}

function timeRapier(count) {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  addMesh(world);
  const cars = Array.from({ length: count }, (_, index) => addCar(world, index, count));
  world.step();
  driveRapier(world, cars, WARM_UP_TICKS);
  const [before, started] = [process.cpuUsage(), process.hrtime.bigint()];
  const controllerShare = driveRapier(world, cars, TICKS) / Number(process.hrtime.bigint() - started);
  const { user, system } = process.cpuUsage(before);
  const result = {
    nsPerCar: ((user + system) * 1000) / TICKS / count,
    controllerShare,
    meanSpeed: cars.reduce((sum, { car }) => sum + car.currentVehicleSpeed(), 0) / count,
    grounded: cars.filter(({ car }) => [0, 1, 2, 3].some((wheel) => car.wheelIsInContact(wheel))).length,
  };
  world.free();
  return result;
}

const timeOurs = (count) => runTool("wasm", ["bench", "cars", "--count", count, "--json"]).json;
const cheaper = (a, b) => (!a || b.nsPerCar < a.nsPerCar ? b : a);

await RAPIER.init();
// They take turns, so that a busy spell of the machine falls on all three.
let rapier, few, many;
for (let round = 0; round < ROUNDS; round++) {
  rapier = cheaper(rapier, timeRapier(11));
  few = cheaper(few, timeOurs(11));
  many = cheaper(many, timeOurs(100));
}
for (const [name, { nsPerCar, meanSpeed, grounded }] of [
  [`Rapier ${RAPIER.version()}, 11 cars`, rapier],
  ["Hailrider, 11 cars", few],
  ["Hailrider, 100 cars", many],
]) {
  const state = `${grounded} on the ground at the end, at ${meanSpeed.toFixed(1)} m/s`;
  console.log(`${name.padEnd(24)} ${nsPerCar.toFixed(0).padStart(6)} ns a car a tick (${state})`);
}
const ratio = few.nsPerCar / rapier.nsPerCar;
console.log(`Hailrider / Rapier's vehicle: ${(ratio / rapier.controllerShare).toFixed(2)} (target: at most 0.5)`);
console.log(`  with Rapier's world step counted too: ${ratio.toFixed(2)}`);
console.log(`100 cars / 11 cars: ${(many.nsPerCar / few.nsPerCar).toFixed(2)} (target: at most 1.5)`);
