// Studies and their findings as the user reads them, and as CSV.
#pragma once

#include <set>

#include "app/document/units.h"
#include "app/loading/specimen.h"

namespace trammel {

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    Wording(const Specimen& specimen, const Study& study, const Findings& findings);

    static QString titleOf(Study::Kind kind);
    static QString titleOf(Finding::Kind kind);

    // What the limit means; empty if the kind has none.
    static QString limitTitleOf(Study::Kind kind);
    static bool takesAngle(Study::Kind kind) { return kind == Study::Kind::Draft || kind == Study::Kind::Overhang; }

    // With its limit and direction.
    static QString headingOf(const Study& study);

    // Why a study found nothing.
    static QString causeOf(const Error& error);

    // How many findings there are of each kind.
    QString summary() const;

    // Two lines for a list.
    QString entry(size_t row) const;

    // The heads of the columns, and then a row for each finding.
    QList<QStringList> table() const;

    // Numbers have a decimal point, and a column for each coordinate.
    QString csv() const;

private:
    static QString titleOf(Amount::Name name);
    QString textOf(const Amount& amount) const;
    QString namesOf(const Finding& finding) const;
    QStringList heads() const;
    QStringList wordsOf(size_t row) const;
    Properties propertiesOf(const Finding& finding) const;

    const Specimen& specimen_;
    const Study& study_;
    const Findings& findings_;
    Units units_;
    std::set<Amount::Name> amounts_;
    std::vector<std::string> properties_;
    bool hasCounts_ = false;
};

}  // namespace trammel
