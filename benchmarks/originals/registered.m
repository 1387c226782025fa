function total = registered(n)
%REGISTERED Hands a struct that holds a large cell to a function, and takes it back changed.
book.sizes = zeros(1, n);
book.entries = cell(1, n);
for k = 1:n
    book = entered(book, k);
end
total = sum(book.sizes) + sum(book.entries{n});
end

function book = entered(book, k)
book.sizes(k) = k;
book.entries{k} = [k, 1];
end
