#pragma once

namespace aclshim::recorder {

// Preloading reaches only the names that the recorder exports. This points the loaded objects'
// imports of all other operators at wrappers. It is cheap unless a library has been loaded since.
void wrap_imported_operators();

}  // namespace aclshim::recorder
