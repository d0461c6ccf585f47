// Emscripten starts a program with an invented environment; the tool needs the real one, for HAILRIDER_HOME.
/* global Module */
Module.preRun = () => Object.assign(Module.ENV, process.env);
