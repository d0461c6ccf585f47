// Depth, as the sun sees it.

#ifdef VERTEX
layout(location = 0) in vec3 position;

void main() {
#ifdef PLACED
    gl_Position = shadow_projection * vec4(placed_point(position), 1.0);
#else
    gl_Position = shadow_projection * vec4(position, 1.0);
#endif
}

#else
void main() {}
#endif
