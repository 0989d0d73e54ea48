#pragma once

#include "gui/model/session.h"

#include <QComboBox>

namespace decant {

/// The cases of a pasted or opened input, to choose from.
class CaseList : public QComboBox {
public:
    explicit CaseList(Session& session);

private:
    void refresh();

    Session& session_;
    std::shared_ptr<const std::vector<Task>> cases_;
};

} // namespace decant
