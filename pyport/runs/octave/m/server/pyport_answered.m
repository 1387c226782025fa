function varargout = pyport_answered(number, varargin)
%PYPORT_ANSWERED  Stands for Python's function NUMBER, by the answers that Python has given so far.
%   The first call beyond them is kept as a question, and raises.
%   QUESTION = PYPORT_ANSWERED(0, ANSWERS) hands over the last question, and starts again.
persistent answers question
if number == 0
    mlock();
    varargout = {question};
    answers = varargin{1};
    question = {};
elseif isempty(answers)
    if isempty(question)
        question = {number, nargout, varargin};
    end
    error('pyport:asks', 'Python has not answered yet.');
else
    varargout = answers{1};
    answers(1) = [];
end
end
