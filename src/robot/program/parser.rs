//! From tokens to flat code. Open brackets are kept on a list, so any nesting that fits the limit is read.

use super::code::{Argument, Call, Instruction, Program, Sum};
use super::command::Command;
use super::error::{FaultAt, ProgramError, ProgramFault};
use super::kinds::{Given, Kind, Kinds, Parameter};
use super::limits::{MAX_CHARACTERS, MAX_NUMBER};
use super::tokens::{self, Symbol, Token, count_bytes};
use crate::text::lines;

impl Program {
    pub fn parse(source: &str) -> Result<Self, ProgramError> {
        parse(source).map_err(|(fault, offset)| ProgramError::new(fault, source, offset))
    }
}

fn parse(source: &str) -> Result<Program, FaultAt> {
    // The line break that editors add at the end is no part of the program.
    let measured = source.trim_end_matches(['\r', '\n']);
    let mut characters = measured
        .char_indices()
        .filter(|&(offset, _)| !measured[offset..].starts_with("\r\n"));
    if let Some((offset, _)) = characters.nth(MAX_CHARACTERS) {
        return Err((ProgramFault::TooLong, offset));
    }
    let tokens: Vec<Vec<Token>> = lines(source)
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(start, line)| tokens::split(line, start).collect())
        .collect();
    for token in tokens.iter().flatten() {
        if matches!(token.symbol, Symbol::Mark(mark) if !"(),:+-".contains(mark)) {
            return Err(unexpected(*token));
        }
    }
    let lines = read_headings(&tokens)?;
    let mut parser = Parser {
        lines: &lines,
        line: &lines[0],
        rest: &[],
        program: Program {
            code: Vec::new(),
            calls: Vec::new(),
            starts: Vec::new(),
            bytes: count_bytes(source),
        },
        kinds: Kinds::default(),
        passed_on: Vec::new(),
    };
    for line in &lines {
        (parser.line, parser.rest) = (line, line.body);
        parser.read_body()?;
    }
    parser.finish()
}

struct Line<'a> {
    name: char,
    parameters: Vec<char>,
    body: &'a [Token],
}

/// The main line's name, which no call can spell.
const MAIN: char = ' ';

/// Reads what stands before each colon, so that a body can call a procedure from a later line.
fn read_headings(tokens: &[Vec<Token>]) -> Result<Vec<Line<'_>>, FaultAt> {
    let colon_in = |line: &[Token]| line.iter().position(|t| t.symbol == Symbol::Mark(':'));
    let (main, definitions) = tokens.split_last().ok_or((ProgramFault::Empty, 0))?;
    let mut lines: Vec<Line> = Vec::new();
    for line in definitions {
        let offset = line[0].offset;
        let (Some(colon), Symbol::Lower(name)) = (colon_in(line), line[0].symbol) else {
            return Err((ProgramFault::NotADefinition, offset));
        };
        if Command::from_letter(name).is_some() {
            return Err((ProgramFault::ReservedName(name), offset));
        }
        if lines.iter().any(|earlier| earlier.name == name) {
            return Err((ProgramFault::DefinedTwice(name), offset));
        }
        lines.push(Line {
            name,
            parameters: read_parameters(&line[1..=colon])?,
            body: &line[colon + 1..],
        });
    }
    if let Some(colon) = colon_in(main) {
        return Err((ProgramFault::NoMainLine, main[colon].offset));
    }
    lines.push(Line {
        name: MAIN,
        parameters: Vec::new(),
        body: main,
    });
    Ok(lines)
}

/// Reads the tokens after a procedure's name, up to and including the colon.
fn read_parameters(tokens: &[Token]) -> Result<Vec<char>, FaultAt> {
    let mut parameters = Vec::new();
    let mut at = 0;
    if tokens[0].symbol == Symbol::Mark('(') {
        while at == 0 || tokens[at].symbol == Symbol::Mark(',') {
            let Token { symbol, offset } = tokens[at + 1];
            match symbol {
                Symbol::Upper(name) if parameters.contains(&name) => {
                    return Err((ProgramFault::RepeatedParameter(name), offset));
                }
                Symbol::Upper(name) => parameters.push(name),
                _ => return Err((ProgramFault::ParameterDue, offset)),
            }
            at += 2;
        }
        match tokens[at].symbol {
            Symbol::Mark(')') => at += 1,
            Symbol::Mark(':') => return Err((ProgramFault::Unclosed, tokens[0].offset)),
            _ => {}
        }
    }
    match tokens[at].symbol {
        Symbol::Mark(':') => Ok(parameters),
        _ => Err((ProgramFault::NotADefinition, tokens[at].offset)),
    }
}

fn unexpected(token: Token) -> FaultAt {
    let fault = match token.symbol {
        Symbol::Lower(found) | Symbol::Upper(found) | Symbol::Mark(found) => {
            ProgramFault::Unexpected(found)
        }
        Symbol::Number(_) => ProgramFault::MisplacedNumber,
        Symbol::EndOfLine => ProgramFault::TermDue,
    };
    (fault, token.offset)
}

/// A call whose arguments are still being read.
#[derive(Clone, Copy)]
struct OpenCall {
    index: usize,
    name_offset: usize,
    bracket_offset: usize,
}

struct Parser<'a> {
    lines: &'a [Line<'a>],
    line: &'a Line<'a>,
    /// What is left of the line. Its `EndOfLine` is never taken.
    rest: &'a [Token],
    program: Program,
    kinds: Kinds,
    /// The call and position of each argument that is one parameter alone.
    passed_on: Vec<(usize, usize, Parameter)>,
}

impl Parser<'_> {
    fn take(&mut self) -> Token {
        let token = self.rest[0];
        if token.symbol != Symbol::EndOfLine {
            self.rest = &self.rest[1..];
        }
        token
    }

    fn read_body(&mut self) -> Result<(), FaultAt> {
        self.program.starts.push(self.program.code.len());
        let mut open: Vec<OpenCall> = Vec::new();
        loop {
            let token = self.take();
            match (token.symbol, open.last().copied()) {
                (Symbol::Lower(letter), _) => match Command::from_letter(letter) {
                    Some(command) => self.emit(Instruction::Command(command, token.offset)),
                    None => open.extend(self.open_call(letter, token.offset)?),
                },
                (Symbol::Upper(name), _) => {
                    let parameter = self.use_parameter(name, token.offset, Kind::Commands)?;
                    self.emit(Instruction::Parameter(parameter));
                }
                (Symbol::Mark(','), Some(call)) => {
                    self.emit(Instruction::End);
                    self.begin_argument(call.index)?;
                }
                (Symbol::Mark(')'), Some(call)) => {
                    self.emit(Instruction::End);
                    self.close_call(call)?;
                    open.pop();
                }
                (Symbol::EndOfLine, Some(call)) => {
                    return Err((ProgramFault::Unclosed, call.bracket_offset));
                }
                (Symbol::EndOfLine, None) => {
                    self.emit(Instruction::End);
                    return Ok(());
                }
                _ => return Err(unexpected(token)),
            }
        }
    }

    fn emit(&mut self, instruction: Instruction) {
        self.program.code.push(instruction);
    }

    /// Gives the call back if a bracket follows its name.
    fn open_call(&mut self, name: char, name_offset: usize) -> Result<Option<OpenCall>, FaultAt> {
        let procedure = self.lines.iter().position(|line| line.name == name);
        let call = OpenCall {
            index: self.program.calls.len(),
            name_offset,
            bracket_offset: self.rest[0].offset,
        };
        self.program.calls.push(Call {
            procedure: procedure.ok_or((ProgramFault::UnknownProcedure(name), name_offset))?,
            arguments: Vec::new(),
            next: 0,
        });
        self.emit(Instruction::Call(call.index));
        if self.rest[0].symbol != Symbol::Mark('(') {
            return self.close_call(call).map(|()| None);
        }
        self.take();
        self.begin_argument(call.index).map(|()| Some(call))
    }

    fn close_call(&mut self, open: OpenCall) -> Result<(), FaultAt> {
        let call = &mut self.program.calls[open.index];
        call.next = self.program.code.len();
        let callee = &self.lines[call.procedure];
        let (expected, given) = (callee.parameters.len(), call.arguments.len());
        if expected == given {
            return Ok(());
        }
        let fault = ProgramFault::ArgumentCount {
            name: callee.name,
            expected,
            given,
        };
        Err((fault, open.name_offset))
    }

    /// Reads a sum or a lone parameter whole. Commands are left to [`Self::read_body`].
    fn begin_argument(&mut self, index: usize) -> Result<(), FaultAt> {
        let call = &self.program.calls[index];
        let (callee, position) = (self.lines[call.procedure].name, call.arguments.len());
        let first = self.rest[0];
        let second = self.rest.get(1).unwrap_or(&first).symbol;
        let mut argument = Argument::Commands(self.program.code.len());
        let starts_with_parameter = matches!(first.symbol, Symbol::Upper(_));
        let given = match first.symbol {
            Symbol::Upper(name) if second.ends_argument() => {
                let parameter = self.parameter(name, first.offset)?;
                self.take();
                self.emit(Instruction::Parameter(parameter.1));
                self.passed_on.push((index, position, parameter));
                Given::PassedOn(parameter)
            }
            symbol if symbol.is_arithmetic() || starts_with_parameter && second.is_arithmetic() => {
                argument = Argument::Number(self.read_sum()?);
                Given::Plainly(Kind::Number)
            }
            _ => Given::Plainly(Kind::Commands),
        };
        self.kinds.give((callee, position), given, first.offset);
        self.program.calls[index].arguments.push(argument);
        Ok(())
    }

    fn read_sum(&mut self) -> Result<Sum, FaultAt> {
        let mut sum = Sum::default();
        let mut sign = self.read_sign().unwrap_or(1);
        loop {
            let Token { symbol, offset } = self.take();
            match symbol {
                Symbol::Number(value @ ..=MAX_NUMBER) => sum.constant += sign * value,
                Symbol::Number(_) => return Err((ProgramFault::NumberOutOfRange, offset)),
                Symbol::Upper(name) => {
                    sum.add(self.use_parameter(name, offset, Kind::Number)?, sign);
                }
                _ => return Err((ProgramFault::TermDue, offset)),
            }
            sign = match self.read_sign() {
                Some(sign) => sign,
                None if self.rest[0].symbol.ends_argument() => return Ok(sum),
                None => return Err(unexpected(self.rest[0])),
            };
        }
    }

    fn read_sign(&mut self) -> Option<i32> {
        let sign = match self.rest[0].symbol {
            Symbol::Mark('+') => 1,
            Symbol::Mark('-') => -1,
            _ => return None,
        };
        self.take();
        Some(sign)
    }

    fn parameter(&self, name: char, offset: usize) -> Result<Parameter, FaultAt> {
        let index = self.line.parameters.iter().position(|&known| known == name);
        let index = index.ok_or((ProgramFault::UnknownParameter(name), offset))?;
        Ok((self.line.name, index))
    }

    fn use_parameter(&mut self, name: char, offset: usize, kind: Kind) -> Result<usize, FaultAt> {
        let parameter = self.parameter(name, offset)?;
        let agrees = self.kinds.use_as(parameter, kind);
        agrees
            .then_some(parameter.1)
            .ok_or((ProgramFault::UsedBothWays(name), offset))
    }

    /// Turns each lone parameter that proved to be a number into a sum.
    fn finish(mut self) -> Result<Program, FaultAt> {
        self.kinds.settle()?;
        for (call, position, parameter) in self.passed_on {
            if self.kinds.kind(parameter) == Some(Kind::Number) {
                let mut sum = Sum::default();
                sum.add(parameter.1, 1);
                self.program.calls[call].arguments[position] = Argument::Number(sum);
            }
        }
        Ok(self.program)
    }
}
