#include "judge/findings.hpp"

#include <fmt/format.h>

namespace fanbench {

void Findings::report(Checked check) {
  if (check.verdict != Verdict::Pass) {
    check.inputs = observed_.describe_inputs();
    if (!note_.empty()) check.message += fmt::format(" ({})", note_);
  }
  if (check.verdict == Verdict::Fail || check.verdict == Verdict::Error) ++failures_;
  if (check.verdict > verdict_) {
    verdict_ = check.verdict;
    if (verdict_ != Verdict::Pass) {
      reason_ = check.line > 0 ? fmt::format("line {}: {}", check.line, check.message) : check.message;
      if (!check.advice.empty()) reason_ += "; " + check.advice;
    }
  }
  sink_.take({Window::at(observed_.now()), std::move(check)});
}

void Findings::measure(Measured measured) {
  if (const int count = ++names_[measured.name]; count > 1) measured.name += fmt::format(" #{}", count);
  sink_.take({Window::at(observed_.now()), std::move(measured)});
}

}  // namespace fanbench
