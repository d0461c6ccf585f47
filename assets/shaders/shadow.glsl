// Depth, as the sun sees it.

#ifdef VERTEX
layout(location = 0) in vec3 position;

void main() {
    gl_Position = shadow_projection * vec4(position, 1.0);
}

#else
void main() {}
#endif
