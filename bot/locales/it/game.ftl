and = { $first } e { $last }
