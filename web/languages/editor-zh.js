// The track editor in Chinese, by module.
export default {};
