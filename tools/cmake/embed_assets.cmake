# Writes OUTPUT, a C file that holds every file under ROOT as a string.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/*)
set(rows "")
foreach(path ${paths})
    file(READ ${ROOT}/${path} hex HEX)
    file(SIZE ${ROOT}/${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND rows "    {\"${path}\", \"${escaped}\", ${size}},\n")
endforeach()
list(LENGTH paths count)
file(WRITE ${OUTPUT} "#include \"content/assets.h\"\n\nconst Asset built_in_assets[] = {\n${rows}};\n"
                     "const int built_in_asset_count = ${count};\n")
