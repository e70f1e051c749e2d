// Lets the user give any command other keys.
#pragma once

class QWidget;

namespace trammel {

class CommandActions;

// What is accepted goes to the settings.
void askShortcuts(QWidget& window, const CommandActions& commands);

}  // namespace trammel
