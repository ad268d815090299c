#pragma once

namespace lemmus::editor {

class Workbench;

/// Every field of the brush, or else of the selected record.
void showInspector(Workbench& bench);

}  // namespace lemmus::editor
