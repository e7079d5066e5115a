// Names the operators that api/operators/ lacks. Only their second phase is wrapped, whose
// parameters are the same for all.
#pragma once

namespace aclshim::recorder {

// Gives a function that records each call and forwards it, or `function` if that is no operator.
void* wrap_unknown_operator(const char* name, void* function);

// Preloading reaches only the names that the recorder exports. This points the loaded objects'
// imports of all other operators at wrappers. It is cheap unless a library has been loaded since.
void wrap_imported_operators();

}  // namespace aclshim::recorder
