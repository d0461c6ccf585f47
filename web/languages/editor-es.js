// The track editor in Spanish, by module.
export default {};
