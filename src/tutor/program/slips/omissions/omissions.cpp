// Statements that could be missing. Most are like another of the program's: its twin in a similar
// block, or its opposite.
#include <algorithm>
#include <map>

#include "program/blame/blame.hpp"
#include "program/slips/listing.hpp"
#include "program/slips/omissions/needs.hpp"
#include "program/slips/source/likeness.hpp"
#include "syntax/tokens.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using interpreter::RoughToken;
using Odds = Slip::Odds;

// Fits, from 0 to 1.
constexpr double kAlike = 0.55;
constexpr double kOfAnOpposite = 0.3;

// The place of a statement, or of a gap between two. At a block's ends a neighbour is null.
struct Setting {
  Node block;
  Node before;
  Node after;
};

struct Model {
  Node statement;
  Setting setting;
  std::vector<const Name*> names;
  std::vector<std::string> opposites;
  std::string subject;
};

double likeness_of(const Setting& one, const Setting& other) {
  const auto side = [&](Node its, Node others) {
    if (its || others) return resemblance(its.text(), others.text());
    return resemblance(one.block.parent().text(), other.block.parent().text());
  };
  return (side(one.before, other.before) + side(one.after, other.after)) / 2;
}

bool prints(Node statement) {
  return std::ranges::any_of(
      interpreter::rough_tokens(statement.text()), [](const RoughToken& token) {
        return is_one_of(token.text, "print println printf cout cerr putchar puts");
      });
}

class Omissions {
 public:
  Omissions(const Script& script, const std::function<bool(Node)>& is_wanted) : script_(script) {
    script.for_each([&](Node node) {
      if (is_block(node)) add_models(node, statements_in(node));
      if (node.is("if_statement")) add_models(node, {node.field("consequence")});
    });
    script.for_each([&](Node node) {
      if (!node.parent()) words_ = interpreter::rough_tokens(node.source().text);
      procedure_ = is_block(node) ? script.procedure_around(node) : nullptr;
      if (procedure_ == nullptr || procedure_->is_constant ||
          node.parent().is("switch_statement") || !is_wanted(procedure_->node))
        return;
      const std::vector<Node> all = statements_in(node);
      for (std::size_t at = 0; at <= all.size() && slips.size() < kMostSlips; ++at)
        fill({node, at > 0 ? all[at - 1] : Node(), at < all.size() ? all[at] : Node()});
    });
  }

  std::vector<Slip> slips;

 private:
  void add_models(Node block, const std::vector<Node>& all) {
    if (script_.procedure_around(block) == nullptr) return;
    for (std::size_t at = 0; at < all.size(); ++at) {
      const bool is_one_line = all[at].is("if_statement") && all[at].line() == all[at].last_line();
      if (!(is_simple(all[at]) || is_one_line) || prints(all[at])) continue;
      Model& model = models_.emplace_back(Model{
          all[at],
          {block, at > 0 ? all[at - 1] : Node(), at + 1 < all.size() ? all[at + 1] : Node()}});
      for_each_in(all[at], [&](Node node) {
        const bool is_a_member = is_one_of(node.field_name(), "name field");
        const Name* name = node.is("identifier") && !is_a_member ? script_.name_of(node) : nullptr;
        if (name != nullptr) model.names.push_back(name);
      });
      model.opposites = opposites_of(script_, all[at]);
      const Access call = call_in(all[at].child(0));
      if (!model.names.empty()) model.subject = model.names.front()->text;
      if (call.member && !call.object) model.subject = call.member.text();
    }
  }

  void fill(const Setting& gap) {
    if (is_jump(gap.before) || gap.block.find("explicit_constructor_invocation")) return;
    gap_ = gap;
    byte_ = gap.block.end() - (gap.block.text().starts_with('{') ? 1 : 0);
    if (gap.before) byte_ = gap.before.end();
    if (gap.after) byte_ = gap.after.begin();
    terms_ = script_.terms_at(gap.block, std::min(byte_, gap.block.end() - 1));
    offered_.clear();
    for (const Model& model : models_) follow(model);
    for (const Need& need : needs_of(script_, *procedure_, terms_))
      offer(need.statement, need.subject, need.is_hinted ? Odds::Hinted : Odds::Remote, 0);
    if (gap.after) return;
    for (const Term& term : terms_) {
      if (term.type == procedure_->result && term.name->scope)
        offer(join({"return ", term.text, ";"}), {}, Odds::Hinted, 0);
    }
    const bool is_a_case = is_any(gap.block, "switch_block_statement_group case_statement");
    if (is_a_case || enclosing(gap.block, is_loop))
      offer("break;", {}, is_a_case ? Odds::Hinted : Odds::Unlikely, 0);
  }

  [[nodiscard]] bool can_be_written(const Model& model, std::string_view text) const {
    const std::vector<RoughToken> tokens = interpreter::rough_tokens(text);
    return std::ranges::all_of(model.names, [&](const Name* name) {
      const auto is_it = [&](const Term& term) {
        return term.text == name->text && term.type == name->type &&
               (name->is_constant || !term.name->is_constant);
      };
      return std::ranges::any_of(terms_, is_it) ||
             std::ranges::count(tokens, name->text, &RoughToken::text) == 0;
    });
  }

  [[nodiscard]] bool has_a_new_letter(std::string_view text) const {
    return std::ranges::any_of(interpreter::rough_tokens(text), [&](const RoughToken& token) {
      return token.kind == RoughToken::Kind::Literal &&
             std::ranges::count(words_, token.text, &RoughToken::text) == 0;
    });
  }

  [[nodiscard]] bool is_within_reach(const Model& model) const {
    const Procedure& home = *script_.procedure_around(model.statement);
    const bool returns_alike =
        home.result == procedure_->result && model.statement.is("return_statement");
    if (is_jump(model.statement) && (gap_.after || (&home != procedure_ && !returns_alike)))
      return false;
    return home.owner == procedure_->owner && (home.is_static || !procedure_->is_static) &&
           script_.is_declared(call_in(model.statement.child(0)).member.text(), *procedure_);
  }

  void offer_like(const Model& model, const std::string& text, Odds odds, double fit) {
    if (can_be_written(model, text))
      offer(text, is_jump(model.statement) ? "" : model.subject, odds, fit);
  }

  [[nodiscard]] bool is_beside(const Model& model) const {
    return gap_.before == model.statement || gap_.after == model.statement;
  }

  void follow(const Model& model) {
    if (!is_within_reach(model)) return;
    const bool is_at_home = script_.procedure_around(model.statement) == procedure_;
    const bool is_in_its_block = gap_.block == model.setting.block;
    const std::string text(model.statement.text());
    for (const std::string& opposite : model.opposites)
      offer_like(model, opposite, Odds::Hinted,
                 is_in_its_block ? 2 * kOfAnOpposite : kOfAnOpposite);
    const double fit = is_beside(model) ? 0 : likeness_of(gap_, model.setting);
    const Odds of_a_stranger = is_at_home ? Odds::Unlikely : Odds::Remote;
    offer_like(model, text, fit >= kAlike ? Odds::Hinted : of_a_stranger, fit);
    if (!is_at_home && fit < kAlike) return;
    const double in_a_series =
        std::max(resemblance(text, gap_.before.text()), resemblance(text, gap_.after.text()));
    if (fit >= kAlike || (is_in_its_block && in_a_series >= kAlike)) return offer_twins(model, fit);
    for (const std::string& twin : for_other_directions(text)) {
      if (has_a_new_letter(twin)) offer_like(model, twin, Odds::Hinted, fit);
    }
  }

  void offer_twins(const Model& model, double fit) {
    if (is_beside(model)) {
      const int side = gap_.before == model.statement ? 1 : -1;
      offer_like(model, for_the_other_axis(script_, model.statement, side), Odds::Hinted,
                 kOfAnOpposite);
    }
    const std::string text(model.statement.text());
    std::vector<std::string> twins = for_other_directions(text);
    twins.push_back(text);
    for (const std::string& twin : twins) {
      if (twin != text) offer_like(model, twin, Odds::Hinted, fit);
      if (fit < kAlike) continue;
      for (const std::string& other : with_other_names(script_, model.statement, twin, terms_))
        offer_like(model, other, Odds::Hinted, fit);
    }
  }

  // Like statements stand together and in the order of their variables' declarations, and a value
  // is made just before it is used.
  [[nodiscard]] double fit_of(std::string_view text, std::string_view subject) const {
    double fit = resemblance(text, gap_.before.text()) + resemblance(text, gap_.after.text());
    if (mentions(text, "cin") && gap_.before.text().find_first_of("?:") != text.npos &&
        prints(gap_.before))
      fit += 1;
    const auto own =
        std::ranges::find_if(terms_, [&](const Term& term) { return term.name->text == subject; });
    const bool is_a_call = own == terms_.end();
    const auto is_needed_next = [&](const RoughToken& token) {
      const bool is_given = is_a_call ? std::ranges::count(terms_, token.text, &Term::text) > 0
                                      : token.text == subject;
      return is_given && mentions(gap_.after.text(), token.text);
    };
    if (std::ranges::any_of(interpreter::rough_tokens(text), is_needed_next)) fit += 0.5;
    const auto is_declared_before = [&](const Term& term) {
      return enclosing(term.name->node, is_statement) == gap_.before && mentions(text, term.text);
    };
    if (is_a_call)
      return fit + (gap_.before && std::ranges::any_of(terms_, is_declared_before) ? 0.75 : 0);
    for (const auto& [side, neighbour] : {std::pair(-1, gap_.before), std::pair(1, gap_.after)}) {
      const Name* partner = script_.partner_of(*own->name, side);
      if (partner != nullptr && is_simple(neighbour) && mentions(neighbour.text(), partner->text))
        fit += 0.6;
    }
    const bool ends_a_round = !gap_.after && is_loop(gap_.block.parent());
    return fit + (ends_a_round && text.find(" = ") == text.npos ? 1 : 0);
  }

  void offer(const std::string& text, const std::string& subject, Odds odds, double fit) {
    fit = 2 * fit + fit_of(text, subject);
    const auto [known, is_new] = offered_.emplace(text, slips.size());
    if (!is_new) {
      Slip& slip = slips[known->second];
      slip.odds = std::min(slip.odds, odds);
      slip.fit = std::max(slip.fit, fit);
      return;
    }
    Slip& slip = slips.emplace_back(Slip{Slip::Kind::Omission, odds, {}, subject});
    slip.rewrite = {
        Rewrite::Form::Insertion, static_cast<std::size_t>(gap_.block.file()), byte_, byte_, text,
        procedure_->node.begin()};
    slip.fit = fit;
    for (Node loop = enclosing(gap_.block, is_loop); loop; loop = enclosing(loop.parent(), is_loop))
      ++slip.loops;
    const auto is_a_word = [](const RoughToken& token) {
      return token.kind != RoughToken::Kind::Symbol && token.text != "else";
    };
    const auto next = std::ranges::lower_bound(words_, byte_, {}, &RoughToken::begin);
    const auto after = std::find_if(next, words_.end(), is_a_word);
    slip.line_before = std::find_if(std::reverse_iterator(next), words_.rend(), is_a_word)->line;
    slip.line_after =
        std::min(after == words_.end() ? INT32_MAX : after->line, procedure_->node.last_line());
    const Node ran = gap_.before ? gap_.before : gap_.block.parent();
    slip.first_line =
        ran.is("else_clause") || ran.is("compound_statement") ? ran.parent().line() : ran.line();
    slip.last_line = gap_.after ? gap_.after.line() : slip.line_before;
    slip.location.line = slip.line_before;
  }

  const Script& script_;
  std::vector<Model> models_;

  std::vector<RoughToken> words_;  // Of the file that the gap is in.
  const Procedure* procedure_ = nullptr;
  Setting gap_;
  std::uint32_t byte_ = 0;
  std::vector<Term> terms_;
  std::map<std::string, std::size_t> offered_;
};

}  // namespace

std::vector<Slip> list_omissions(const Script& script, const std::function<bool(Node)>& is_wanted) {
  return Omissions(script, is_wanted).slips;
}

}  // namespace triwizard::program
