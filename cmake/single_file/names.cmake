# Finds and renames the names that a C file keeps to itself. `code` is C without its comments and literals, and with
# stand-ins for the characters that CMake's lists trip over.
string(ASCII 1 SEMICOLON)
string(ASCII 2 OPEN_BRACKET)
string(ASCII 3 CLOSE_BRACKET)
string(ASCII 4 BACKSLASH)
string(ASCII 5 MARK)
set(NAME "[A-Za-z_][A-Za-z0-9_]*")
set(NOT_NAME "[^A-Za-z0-9_${MARK}]")

# Replaces until nothing is left to replace, as nested brackets need.
function(replace_nested pattern replacement variable)
  set(text "${${variable}}")
  set(before "")
  while(NOT text STREQUAL before)
    set(before "${text}")
    string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
  endwhile()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Lists the last name in each match of `pattern`.
function(last_names pattern code result)
  string(REGEX MATCHALL "${pattern}" names "${code}")
  list(TRANSFORM names REPLACE "^.*${NOT_NAME}(${NAME})${NOT_NAME}*$" "\\1")
  list(REMOVE_DUPLICATES names)
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# Sets <prefix>macros, <prefix>tags (those with a body), <prefix>used_tags and <prefix>names: the macros, enumerators,
# typedefs and all that is static.
function(find_names code prefix)
  string(REPLACE "${BACKSLASH}\n" " " code "\n${code}")
  last_names("\n *# *define +${NAME}" "${code}" macros)
  string(REGEX REPLACE "\n *#[^\n]*" "" code "${code}")
  string(REPLACE "\n" " " code " ${code}")
  last_names("${NOT_NAME}(struct|union|enum) +${NAME} *{" "${code}" tags)
  last_names("${NOT_NAME}(struct|union|enum) +${NAME}" "${code}" used_tags)

  # What is in brackets declares nothing of interest, but for the name of a pointer to a function.
  replace_nested("${OPEN_BRACKET}[^${OPEN_BRACKET}${CLOSE_BRACKET}]*${CLOSE_BRACKET}" "" code)
  string(REGEX REPLACE "\\([A-Z_ ]*\\*+ *(const +)?(${NAME})\\) *\\(" " \\2(" code "${code}")
  replace_nested("\\([^()]*\\)" "@" code)
  string(REGEX MATCHALL "${NOT_NAME}enum +(${NAME} *)?{[^}]*" enums "${code}")
  last_names("[{,] *${NAME}" "${enums}" enumerators)

  replace_nested("{[^{}]*}" "`" code)
  string(REGEX REPLACE "=[^,${SEMICOLON}]*" "" code "${code}")
  string(REGEX REPLACE "@ *`" "@${SEMICOLON}" code "${code}")
  string(REPLACE "${SEMICOLON}" ",; " statements "${code}")
  list(FILTER statements INCLUDE REGEX "${NOT_NAME}(static|typedef) ")
  last_names("${NOT_NAME}${NAME} *@? *," "${statements}" declared)

  set(names ${macros} ${enumerators} ${declared})
  foreach(result macros tags used_tags names)
    set(${prefix}${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()

function(rename_tag old new variable)
  string(REGEX REPLACE "(${NOT_NAME}(struct|union|enum)[ \n]+)${old}(${NOT_NAME})" "\\1${new}\\3" code "${${variable}}")
  set(${variable} "${code}" PARENT_SCOPE)
endfunction()

# Tags and members are other kinds of name, and stay as they are.
function(rename_name old new variable)
  set(code "${${variable}}")
  replace_nested("(${NOT_NAME})${old}(${NOT_NAME})" "\\1${MARK}\\2" code)
  string(REGEX REPLACE "(\\.|->|${NOT_NAME}(struct|union|enum) +|offsetof\\([^,]*, *)${MARK}" "\\1${old}" code "${code}")
  string(REGEX MATCHALL "(struct|union)[ A-Za-z0-9_]*{([^{}]*{[^{}]*})*[^{}]*}" bodies "${code}")
  list(FILTER bodies INCLUDE REGEX "${MARK}")
  foreach(body IN LISTS bodies)
    string(REGEX REPLACE "${MARK}( *[,:${SEMICOLON}${OPEN_BRACKET}]|\\) *\\()" "${old}\\1" members "${body}")
    string(REPLACE "${body}" "${members}" code "${code}")
  endforeach()
  string(REPLACE "${MARK}" "${new}" code "${code}")
  set(${variable} "${code}" PARENT_SCOPE)
endfunction()
