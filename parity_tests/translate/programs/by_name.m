function y = by_name(name, x)
%BY_NAME A function that is named by text.
%! 'halved', 3
%! 'cos', [1 2]
%! @(t) t + 1, 2
y = feval(name, x);
for other = {'halved', 'cos'}
    f = str2func(other{1});
    y = y + f(x);
end
g = inline('t .^ 2 - a');
y = y + g(1, x);
for word = ["up", "down"]
    fprintf('%s\n', word + "-" + string(numel(x)));
end
end

function y = halved(x)
y = x / 2;
end
