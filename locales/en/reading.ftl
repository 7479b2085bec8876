## Reading a maze

reading-unworded = { $sentence }
