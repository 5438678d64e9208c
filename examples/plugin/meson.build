project('plain-backend', 'c')

# A plugin takes Ferry's headers, and links nothing of it.
headers = dependency('ferry').partial_dependency(includes: true, compile_args: true)
shared_module('ferry-backend-plain', 'plain.c', name_prefix: '', dependencies: headers,
              gnu_symbol_visibility: 'hidden')
