function [before, after, picked] = sharing_parts(x)
%SHARING_PARTS A function that changes part of a struct or cell leaves its caller's alone.
%! [1 2; 3 4]
%! magic(3)
net.name = 'net';
net.weights = x;
net.twin = net.weights;
net.links = sparse(x);
net.layers = {struct('w', x, 'b', x), struct('w', -x, 'b', x)};
net.nodes = struct('at', {x, x + 1});
net.inner.weights = x;
net.inner.inner.weights = x;
nets = {net, net};
after = {trained(net), named(net, 'twin'), moved(net), unwrapped(net), each(nets), swapped(net)};
for k = 1:2
    kept = net;
    net = trained(net);
    after(end + 1, 1:2) = {kept, net};
end
picked = {taken(net), taken_by_name(net), looped(net.nodes)};
before = {kept, net, nets};
end

function net = trained(net)
net.weights(1) = net.weights(1) + 10;
net.links(2, 1) = net.links(2, 1) + 1;
net.layers{2}.w(end) = net.layers{2}.w(end) + 1;
net.nodes(2).at(1) = net.nodes(2).at(1) + 1;
net.nodes(1).seen = true;
end

function net = named(net, field)
net.(field)(2) = 20;
end

function net = moved(net)
net.weights = net.twin;
net.weights(1) = 30;
net = inside(net);
net.weights(2) = 31;
end

function net = unwrapped(net)
net.weights(1) = 40;
net = net.inner;
net.weights(2) = 41;
end

function nets = each(nets)
nets{1}.layers{1}.b(1) = 50;
[nets{2}.inner.weights(1), nets{2}.weights(1)] = deal(51, 52);
end

function net = swapped(net)
net.weights(1) = 60;
[net, ~] = deal(net.inner, 0);
net.weights(2) = 61;
end

function x = taken(x)
x = weights_of(x);
x(1) = 70;
end

function x = taken_by_name(x)
x = getfield(x, 'twin');
x(1) = 71;
end

function total = looped(nodes)
total = 0;
for node = nodes
    node.at(1) = 80;
    total = total + node.at;
end
end

function part = inside(net)
part = net.inner;
end

function weights = weights_of(net)
weights = net.weights;
end
