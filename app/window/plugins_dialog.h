// Lists the plugins with their formats, and says why one is not in use.
#pragma once

class QWidget;

namespace trammel {

void showPluginList(QWidget& window);

}  // namespace trammel
