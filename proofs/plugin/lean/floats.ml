(* Z3 turns each float into bits, and then gets nowhere with the quantifiers around it. Here floats
   are values of which only the order is known, and arithmetic on them is any function. *)

open Script

let widths = [ ("Float32", 8, 23); ("Float64", 11, 52) ]

let theory (sort, exponent, fraction) =
  let infinity = ((1 lsl exponent) - 1) lsl fraction in
  let text =
    {|(declare-sort hf_F 0)
      (declare-fun hf_rank (hf_F) Int)
      (declare-fun hf_fp.isNaN (hf_F) Bool)
      (define-fun hf_fp.isInfinite ((x hf_F)) Bool
        (and (not (hf_fp.isNaN x)) (or (<= TOP (hf_rank x)) (<= (hf_rank x) (- TOP)))))
      (define-fun hf_fp.isZero ((x hf_F)) Bool (and (not (hf_fp.isNaN x)) (= (hf_rank x) 0)))
      (define-fun hf_fp.leq ((x hf_F) (y hf_F)) Bool
        (and (not (hf_fp.isNaN x)) (not (hf_fp.isNaN y)) (<= (hf_rank x) (hf_rank y))))
      (define-fun hf_fp.lt ((x hf_F) (y hf_F)) Bool (and (hf_fp.leq x y) (not (hf_fp.leq y x))))
      (define-fun hf_fp.eq ((x hf_F) (y hf_F)) Bool (and (hf_fp.leq x y) (hf_fp.leq y x)))
      (declare-fun hf_fp.isPositive (hf_F) Bool)
      (declare-fun hf_fp.isNegative (hf_F) Bool)
      (declare-fun hf_fp.to_real (hf_F) Real)
      (declare-fun hf_fp.neg (hf_F) hf_F)
      (declare-fun hf_fp.abs (hf_F) hf_F)
      (declare-fun hf_fp.add (RoundingMode hf_F hf_F) hf_F)
      (declare-fun hf_fp.sub (RoundingMode hf_F hf_F) hf_F)
      (declare-fun hf_fp.mul (RoundingMode hf_F hf_F) hf_F)
      (declare-fun hf_fp.div (RoundingMode hf_F hf_F) hf_F)|}
  in
  let put word by = Str.global_replace (Str.regexp_string word) by in
  parse (put "TOP" (Printf.sprintf "%u" infinity) (put "hf_F" ("hf_" ^ sort) text))

let bits word = Str.string_after word 2

(* The bits of a float's size, read as a number, are in the order of the floats. Any other operation
   is left with the wrong sorts, so Z3 refuses the goal, and the next try has it. *)
let abstract terms =
  let literals = Hashtbl.create 7 in
  let literal sign exponent fraction =
    let sort, _, _ = List.find (fun (_, size, _) -> size = String.length (bits exponent)) widths in
    let name = Printf.sprintf "hf_%s_%s%s" (bits sign) (bits exponent) (bits fraction) in
    let size = Printf.sprintf "%Lu" (Int64.of_string ("0b" ^ bits exponent ^ bits fraction)) in
    let facts =
      Printf.sprintf "(declare-fun %s () hf_%s) (assert (not (hf_fp.isNaN %s))) (assert (= (hf_rank %s) (%s 0 %s)))"
        name sort name name (if sign = "#b1" then "-" else "+") size
    in
    Hashtbl.replace literals name (parse facts);
    Atom name
  in
  let is_binary = matches [ "#b[01]+" ] in
  let rename = function
    | List [ Atom "fp"; Atom sign; Atom exponent; Atom fraction ]
      when is_binary exponent && is_binary fraction && String.contains exponent '0' -> literal sign exponent fraction
    | Atom word when List.exists (fun (sort, _, _) -> sort = word) widths || String.starts_with ~prefix:"fp." word ->
        Atom ("hf_" ^ word)
    | t -> t
  in
  let renamed = List.map (map rename) terms in
  List.concat_map theory widths @ List.concat (List.of_seq (Hashtbl.to_seq_values literals)) @ renamed

let occur terms =
  List.exists (fun t -> List.exists (fun word -> word = "Float32" || word = "Float64") (atoms t)) terms
