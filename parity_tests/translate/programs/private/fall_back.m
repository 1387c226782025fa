function fall_back(name, value)
%FALL_BACK Give the caller's variable NAME that value, if it is missing or empty.
is_due = true;
if evalin('caller', ['exist(''' name ''', ''var'')']) == 1
    is_due = evalin('caller', ['isempty(' name ')']);
end
if is_due
    assignin('caller', name, value);
end
end
