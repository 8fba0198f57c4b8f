//! What `assist` knows of a file, in the protocol's types.

use lsp_types::*;

use super::open_file::OpenFile;
use crate::assist::{self, Word};
use crate::pack::{Finding, Level, Solver};
use crate::text::{printable, shortened};

impl OpenFile {
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let findings = self.analysis().findings().iter();
        findings.map(|finding| self.diagnostic(finding)).collect()
    }

    fn diagnostic(&self, finding: &Finding) -> Diagnostic {
        let place = finding.place.as_ref();
        Diagnostic {
            range: place.map_or_else(Range::default, |place| self.text.range(&place.span)),
            severity: Some(match finding.is_error() {
                true => DiagnosticSeverity::ERROR,
                false => DiagnosticSeverity::WARNING,
            }),
            source: Some("via-libre".into()),
            message: format!("{}\n{}", finding.cause, finding.fix),
            ..Diagnostic::default()
        }
    }

    /// Those of the findings on these lines, so that the cursor need not be on the very word.
    pub fn quick_fixes(&self, uri: &Url, lines: Range) -> Vec<CodeActionOrCommand> {
        let action = |finding: &Finding| {
            let (fix, diagnostic) = (finding.quick_fix.as_ref()?, self.diagnostic(finding));
            let Range { start, end } = diagnostic.range;
            if end.line < lines.start.line || lines.end.line < start.line {
                return None;
            }
            let shown = |words| printable(&shortened(words, 40)).into_owned();
            let title = match (shown(&self.text.text[fix.span.clone()]), shown(&fix.text)) {
                (old, new) if old.is_empty() => format!("Insert `{new}`"),
                (old, new) if new.is_empty() => format!("Remove `{old}`"),
                (old, new) => format!("Replace `{old}` with `{new}`"),
            };
            let edit = TextEdit::new(self.text.range(&fix.span), fix.text.clone());
            Some(CodeActionOrCommand::CodeAction(CodeAction {
                title,
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic]),
                edit: Some(WorkspaceEdit::new([(uri.clone(), vec![edit])].into())),
                is_preferred: Some(true),
                ..CodeAction::default()
            }))
        };
        Vec::from_iter(self.analysis().findings().iter().filter_map(action))
    }

    pub fn inlay_hints(&self, range: Range, solver: &Solver) -> Vec<InlayHint> {
        let within = self.text.offset(range.start)..self.text.offset(range.end);
        let hint = |(offset, summary): (usize, &str)| InlayHint {
            position: self.text.position(offset),
            label: summary.to_owned().into(),
            padding_left: Some(true),
            padding_right: None,
            kind: None,
            text_edits: None,
            tooltip: None,
            data: None,
        };
        let summaries = self.analysis().summaries(within, solver);
        summaries.into_iter().map(hint).collect()
    }

    pub fn hover(&self, position: Position, solver: &Solver, kind: MarkupKind) -> Option<Hover> {
        let offset = self.text.offset(position);
        let (span, page) = self.analysis().explanation(offset, solver)?;
        let value = match kind {
            MarkupKind::Markdown => format!("```text\n{page}\n```"),
            MarkupKind::PlainText => page,
        };
        Some(Hover {
            contents: HoverContents::Markup(MarkupContent { kind, value }),
            range: Some(self.text.range(&span)),
        })
    }

    pub fn completions(&self, position: Position) -> Option<CompletionResponse> {
        let found = assist::complete(&self.text.text, self.text.offset(position))?;
        let range = self.text.range(&found.span);
        let item = |(label, written): (&str, String)| CompletionItem {
            label: label.into(),
            kind: Some(match found.word {
                Word::Field => CompletionItemKind::FIELD,
                Word::Kind => CompletionItemKind::STRUCT,
                Word::Value => CompletionItemKind::ENUM_MEMBER,
            }),
            text_edit: Some(TextEdit::new(range, written).into()),
            ..CompletionItem::default()
        };
        Some(Vec::from_iter(found.choices.into_iter().map(item)).into())
    }

    #[expect(deprecated, reason = "a symbol cannot be built without that field")]
    pub fn outline(&self) -> DocumentSymbolResponse {
        let symbol = |level: &Level| {
            let mut detail = level.content.kind().name().to_owned();
            detail.extend(level.name.as_ref().map(|it| format!(": {}", it.get("en"))));
            detail.extend(level.siding.then_some(" (siding)"));
            detail.extend(level.depot.then_some(" (depot)"));
            Some(DocumentSymbol {
                name: printable(&level.id).into(),
                detail: Some(printable(&detail).into()),
                kind: SymbolKind::STRUCT,
                range: self.text.range(&level.span()?),
                selection_range: self.text.range(&level.span_of("id")?),
                tags: None,
                deprecated: None,
                children: None,
            })
        };
        Vec::from_iter(self.analysis().levels().iter().filter_map(symbol)).into()
    }
}
